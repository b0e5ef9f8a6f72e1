language:
  name: Tiếng Việt
  direction: ltr
  digits: latn
  serves: []
  folders: [vi]
  truthWords: [true, false]

extension:
  name: Eight Off – Thẻ mới
  description: Chơi xếp bài Eight Off trên mỗi thẻ mới, với ván bài hằng ngày, gợi ý dẫn đến chiến thắng và chuỗi thắng luôn theo bạn.

listing:
  purpose: 'Trang thẻ mới: một ván xếp bài Eight Off, bên cạnh là các liên kết của bạn.'
  description: |
    Mở thẻ mới là thấy ngay ván Eight Off của bạn, y như lúc bạn rời đi, cùng các liên kết ở bên cạnh. Đi một hai nước rồi làm tiếp việc của mình.

    Eight Off là họ hàng của FreeCell: mọi lá bài đều ngửa, có tám ô tạm, và các cột xếp theo cùng chất. Chỉ hai phút là học xong.

    - Ván ngẫu nhiên nào cũng thắng được, lại có ván hằng ngày để bạn giữ chuỗi.
    - Xem lại mọi ván đã xong: biết nước nào thiệt bao nhiêu, rồi thử lại từ đó.
    - Thế bài ngắn, gợi ý có giải thích và lịch sử của mọi ván.
    - Muốn thử sức hơn, hãy leo thang với ô tạm ít dần, hoặc giải loạt thế bài khó dần.
    - Dấu trang và ảnh của riêng bạn, chữ lớn và ba mươi ngôn ngữ.
    - Một phím biến trang thành trang bắt đầu đơn giản, chỉ có giờ và liên kết.
    - Tiến độ theo bạn nhờ đồng bộ của trình duyệt, và giữa Chrome với Firefox bằng một mã hoặc thư mục WebDAV của bạn.

    Không quảng cáo, không tài khoản, không theo dõi. Không có mạng vẫn chơi được.

glossary:
  # Card terms checked against Aisleriot.
  solitaire: xếp bài
  deal: ván bài
  game: ván
  move: nước
  suit: chất
  column: cột
  cell: ô tạm
  foundation: ô đích
  run: dây
  par: chuẩn
  daily: ván hằng ngày
  streak: chuỗi
  hint: gợi ý
  review: xem lại
  puzzle: thế bài
  ladder: leo thang
  rung: bậc

page:
  title: Eight Off
  blankTitle: Thẻ mới
  uncover: Quay lại
  close: Đóng
  cancel: Hủy
  dismiss: Bỏ qua
  copied: Đã sao chép
  copyFailed: Không sao chép được
  play: Chơi Eight Off

rank:
  ace: Át
  two: Hai
  three: Ba
  four: Bốn
  five: Năm
  six: Sáu
  seven: Bảy
  eight: Tám
  nine: Chín
  ten: Mười
  jack: J
  queen: Q
  king: K

suit:
  clubs: Chuồn
  diamonds: Rô
  hearts: Cơ
  spades: Bích

board:
  label: Bàn Eight Off
  keysHelp: Phím mũi tên để chọn lá bài, Enter để đi, phím cách để nhấc lên.
  keysList: Nhấn dấu hỏi để xem mọi phím.
  card: '{rank} {suit}'
  column: cột {number}
  cell: ô tạm {number}
  foundation: ô đích {suit}
  cardAt: '{card}, {pile}'
  cardUnder: '{card}, {pile}, nằm dưới {count, number} lá'
  emptyPile: '{pile}, trống'

say:
  move: '{card} sang {pile}.'
  autoplay: Thêm {count, number} lá đã lên ô đích.
  undo: Đã lùi một nước.
  redo: Đã đi lại nước vừa lùi.
  restart: Đã về đầu ván.
  deal: Đã chia ván {deal}.
  pickedUp: Đã nhấc {card}. Chọn chỗ đặt rồi nhấn phím cách.
  chosen: Đã nhấc {card}. Hãy chọn chỗ đặt.
  putBack: Đã đặt lại chỗ cũ.
  needed: 'Lá cần tiếp theo: {cards}.'
  won: Bạn đã thắng sau {count, number} nước.

refusal:
  onFoundation: Bài đã lên ô đích thì ở yên đó, trừ khi bạn lùi nước.
  buried: Lá đó đang bị đè. Chỉ dây cùng chất mới đi cùng nhau được.
  samePile: Lá bài đã ở đó rồi.
  cellTaken: Mỗi ô tạm chỉ chứa một lá.
  oneCardOnly: Chỗ đó mỗi lần chỉ nhận một lá.
  kingOnly: Cột trống chỉ nhận lá K hoặc dây bắt đầu bằng K.
  wrongSuit: Ô đích đó dành cho chất khác.
  aceOnTop: Không xếp được gì lên lá Át.
  cellsFull: Lá đó không có chỗ đi, và các ô tạm đều đã đầy.
  nowhere: Chưa có chỗ nào để đặt.
  foundationNeeds: Ô đích đó đang cần {card}.
  columnNeeds: Cột xếp nhỏ dần theo cùng chất, nên chỗ đó chỉ nhận {card}.
  tooLong: Chuyển {cards, number} lá cần {count, number} ô tạm trống; bạn có {empty, number}.

notice:
  stuck: Không còn nước nào để đi.
  stale: Ván này đã được chơi tiếp ở nơi khác, nên nước vừa rồi không được tính. Đây là bàn bài mới nhất.
  hint: 'Gợi ý: {card} sang {pile}. {reason} Nhấn “Gợi ý” lần nữa để đi.'
  lost: Từ đây không thể thắng được nữa.
  noHint: Máy chưa tìm ra lời giải cho thế này.
  rewound: 'Thua vì nước {number}: {card} sang {pile}. Từ đây vẫn còn thắng được.'
  unwinnableDeal: Ván bài này không thể thắng. Bỏ ván không tính là thua.
  practice: 'Chơi tập: lần chơi lại này không tính vào số ván và chuỗi thắng.'
  gaveUp: Đã chia ván mới. Bạn muốn xem ván trước sai ở đâu không?
  restarted: Đã về đầu ván. Nhấn “Tiến” để lấy lại các nước đã đi.
  alreadyWon: Ván thắng vẫn được tính. Các nước đi thêm chỉ là chơi tập.
  makingPuzzle: Đang tạo thế bài…
  winnable: Ván này vẫn còn thắng được.
  unfinishedDaily: Bạn chưa xong ván hằng ngày này. Nhấn “Hằng ngày” để chơi ván hôm nay.
  confirmCell: Đã nhấc bài. Chọn một ô tạm trống, hoặc chọn lại lá đó để đặt xuống.
  confirmLast: Đi vậy sẽ hết nước. Nếu vẫn muốn đi, hãy chọn chỗ được đánh dấu.
  noDeal: Không chia được bài. Hãy thử lại.
  badDate: Ngày trong liên kết này không hợp lệ.

verdict:
  winnable: Thắng được
  unwinnable: Hết cách
  unknown: Chưa rõ

problem:
  failed: Trình duyệt không lưu được thay đổi vừa rồi. Bạn cứ chơi tiếp, đến nước sau sẽ thử lưu lại.
  corrupt: Không đọc được ván đã lưu. Ván đó đã được cất riêng, và đây là ván mới. Nếu có bản đồng bộ, ván cũ sẽ trở lại.
  newer: Một phiên bản mới hơn của tiện ích đã lưu dữ liệu ở đây. Dữ liệu đó được giữ nguyên, nên thay đổi của bạn không được lưu cho đến khi bạn cập nhật.

tip:
  focus: Thẻ mới bắt đầu ở thanh địa chỉ. Nhấn Esc hoặc nhấp vào bàn để dùng phím, nhấn ? để xem các phím.
  needed: Nhấp vào ô đích để xem lá nó cần đang ở đâu. Bí rồi? “Gợi ý” biết cách thắng.
  next: Tiếp
  done: Đã hiểu
  goal: Đưa hết bài lên bốn ô đích, theo chất từ Át đến K. Nhấp hoặc kéo một lá để đi.
  lesson: Học trong 2 phút

action:
  toolbar: Các nút điều khiển
  undo: Lùi
  redo: Tiến
  hint: Gợi ý
  restart: Chơi lại
  newGame: Ván mới
  daily: Hằng ngày
  statistics: Thống kê
  guide: Cách chơi
  settings: Cài đặt
  finish: Thu bài
  rewind: Về thế cuối cùng còn thắng được
  withKey: '{action} ({key})'
  puzzle: Thế bài
  review: Xem lại

figure:
  moves: Số nước
  par: Chuẩn
  bestFound: Tốt nhất
  time: Thời gian
  streak: Chuỗi

level:
  any: Bất kỳ
  easy: Dễ
  medium: Vừa
  hard: Khó

deal:
  number: Ván {deal}
  daily: Ván ngày {date}
  title: Chọn ván bài
  current: Đang trên bàn
  copy: Sao chép số
  field: Số hoặc tên ván bài
  fieldHelp: Chữ nào cũng làm tên ván được, và cùng tên thì ai cũng có cùng ván bài.
  play: Chơi
  level: Độ khó của ván ngẫu nhiên
  random: Ván ngẫu nhiên
  empty: Hãy nhập số hoặc tên ván bài.
  range: Số hiệu ván là số nguyên từ 1 đến {max, number}.
  tooLong: Tên ván dài tối đa {max, number} ký tự.
  readsName: Đây được hiểu là tên, không phải số. Cùng tên thì ai cũng có cùng ván bài.

leave:
  title: Bỏ ván này?
  unseen: Đây là nói về ván của bạn ({deal}), không phải ván đang hiện.
  loss: Ván này sẽ tính là thua.
  streak: Ván này sẽ tính là thua và làm đứt chuỗi {count, number} ván thắng của bạn.
  unwinnable: Ván bài này không thể thắng, nên bỏ ván không tính là thua.
  daily: Bạn chưa xong ván hằng ngày của {date}. Mở ngày khác sẽ xóa các nước đã đi.
  restartTitle: Chơi lại ván này?
  restart: Bạn đang chơi chính ván này. Chơi lại không tính là thua, và nút “Tiến” sẽ lấy lại các nước đã đi.
  stay: Chơi tiếp
  confirm: Bỏ ván

offer:
  regular: Bạn cũng đã chơi trên thiết bị khác. Bạn muốn giữ ván nào?
  daily: Bạn cũng đã chơi ván hằng ngày trên thiết bị khác. Bạn muốn giữ ván nào?
  mine: Giữ ván ở máy này
  theirs: Lấy ván kia
  summary: '{deal}, {count, number} nước'

win:
  title: Bạn đã thắng
  titleAtPar: Một ván hoàn hảo
  titleDaily: Đã giải ván hằng ngày
  atPar: Không có cách thắng nào ngắn hơn.
  overPar: Nhiều hơn chuẩn {count, number} nước.
  overBest: Nhiều hơn cách tốt nhất đã biết {count, number} nước.
  atBest: Máy không tìm ra cách nào ngắn hơn.
  helped: Thắng nhờ trợ giúp nên không lập kỷ lục.
  late: Giải muộn nên không tính vào chuỗi.
  replay: Chơi lại ván này
  watch: Xem cách chuẩn
  copy: Sao chép kết quả
  today: Ván hôm nay
  back: Về ván của tôi
  result: 'Eight Off hằng ngày, {date}: {moves} trong {time}'
  resultMoves: '{count, number} nước'
  resultPar: '{moves} (chuẩn {par})'
  resultBest: '{moves} (tốt nhất đã biết {par})'
  titlePractice: Thắng khi chơi tập
  reopened: Thống kê đã được đặt lại, nên ngày này còn trống. Chơi lại sẽ được tính.
  pin: Ghim Eight Off trong trình đơn tiện ích của trình duyệt để xem chuỗi thắng chỉ bằng một lần nhấp.

aid:
  used: Có dùng {aids}.
  result: '{result}, có dùng {aids}'
  column: Có dùng
  none: không
  hint: trợ giúp
  undo: lùi nước
  verdict: báo hiệu “Thắng được”

honour:
  first: Ván thắng đầu tiên
  time: 'Kỷ lục mới: nhanh nhất'
  moves: 'Kỷ lục mới: ít nước nhất'
  longest: 'Kỷ lục mới: chuỗi dài nhất'
  wins: '{count, number} ván thắng liền'
  days: Chuỗi {count, number} ngày

watch:
  label: Cách đi chuẩn
  progress: Nước {number} trên {total}
  previous: Nước trước
  next: Nước sau
  play: Phát
  pause: Tạm dừng
  stop: Thôi xem

explain:
  par: Chuẩn là số nước ít nhất để thắng. Đưa bài lên ô đích không tính nước.
  cell: Một lá bất kỳ
  needed: Đến lượt
  marked: Các lá được đánh dấu là những lá ô đích đang cần.

side:
  cell: Ô tạm
  again: Thử lại

lesson:
  title: Bài học
  start: Học chơi trong hai phút
  step: Bước {number} trên {total}
  skip: Bỏ qua bài học
  keys: 'Dùng bàn phím: phím mũi tên để chọn lá bài, Enter để đi.'
  stray: Đi vậy cũng được, nhưng lúc này hãy theo mũi tên.
  foundationTitle: Ô đích
  foundationText: Bạn thắng khi mọi lá bài đã lên bốn ô đích. Mỗi ô nhận một chất, từ Át đến K.
  foundationTask: Nhấp vào Át Bích, hoặc kéo nó lên ô đích.
  pickTask: Nhấp vào Át Bích, rồi nhấp vào ô đích của nó.
  cellTitle: Ô tạm
  cellText: Có tám ô tạm, mỗi ô chứa một lá bất kỳ. Dùng chúng để gỡ ra những lá bạn cần.
  cellTask: Chín Cơ đang đè một lá Át. Hãy chuyển nó vào ô tạm.
  buildTitle: Xếp nhỏ dần, cùng chất
  buildText: Trong các cột, một lá chỉ đặt được lên lá cùng chất lớn hơn liền kề. Nhờ vậy đỡ tốn ô tạm.
  buildTask: Đặt Bảy Cơ lên Tám Cơ.
  kingTitle: Lá K
  kingText: Các lá vừa gỡ đã lên ô đích, và một cột đã trống. Chỉ lá K mới vào được đó.
  kingTask: Chuyển K Bích vào cột trống.
  runTitle: Dây
  runText: Các lá cùng chất liền nhau đi cùng nhau, tính một nước. Bạn chuyển được số lá bằng số ô tạm trống cộng một.
  runTask: Đặt Q Bích lên lá K. Lá J và lá Mười sẽ đi theo.
  parTitle: Chuẩn
  parText: Chuẩn là số nước ít nhất để thắng. Đưa bài lên ô đích không tính nước, và lúc nào cũng có “Lùi” và “Gợi ý”.
  parTask: 'Giờ bạn tự đi: gỡ các lá Ba và thắng trong hai nước.'
  doneTitle: Bạn đã biết chơi
  doneText: Luật chỉ có vậy. Ván của bạn đang chờ, và mỗi thẻ mới sẽ tiếp tục từ chỗ bạn dừng.
  play: Chơi

review:
  working: Đang xét các nước đi
  overPar: Hơn chuẩn {count, number} nước
  lostAt: Thua ở nước {number}
  winnable: Lúc đó vẫn còn thắng được
  unwinnable: Ván bài này không thể thắng
  unfinished: Máy chưa tính xong được
  moves: Các nước đi của ván
  graph: Số nước thừa
  move: Nước {number}
  end: Kết thúc
  best: Một nước hay nhất
  wasted: Phí {count, number} nước
  lost: Làm thua ván
  afterLoss: Đã thua từ trước
  unknown: Chưa rõ
  unproven: '{verdict} (chưa chắc chắn)'
  played: Bạn đã đi
  better: Hay hơn
  wayOn: Nước đi tiếp
  watch: Xem cách hay nhất từ đây
  nextMistake: Lỗi tiếp theo
  retry: Thử lại từ đây
  back: Về phần xem lại
  resume: Tiếp tục thử lại

takeaway:
  title: Điều rút ra
  foundation: Nước {number} đưa {card} đi chỗ khác trong khi nó lên được ô đích.
  idle: Nước {number} chỉ đổi chỗ {card} mà không mở ra được gì.
  missedBuild: Nước {number} đưa {card} vào ô tạm trong khi có thể xếp vào cột.
  emptyColumn: Nước {number} dọn trống một cột khi chưa có lá K nào để vào.
  lastCell: Nước {number} lấp ô tạm cuối cùng bằng {card}.
  buried: Nước {number} để {card} chắn mất {needed}, lá mà ô đích đang cần.
  cell: Nước {number} đưa {card} vào ô tạm.
  build: Nước {number} xếp {card} lên một lá khác.
  king: Nước {number} dành cột trống cho {card}.
  wasted: Đi vậy tốn thêm {count, number} nước; nên đi {card} sang {pile}.
  lost: Nước đó làm thua ván; đi {card} sang {pile} thì vẫn còn thắng được.
  onCourse: Không phí nước nào, và chỉ {count, number} nước nữa là thắng.
  flawless: 'Không phí nước nào: không có cách thắng ngắn hơn.'
  unwinnable: Không phải lỗi ở nước nào, vì ván bài này không thể thắng.
  unproven: Máy không khẳng định được nước nào là sai.

retry:
  title: Thử lại từ nước {number}
  free: Lần này không tính thành tích, và ván của bạn vẫn chờ đó.
  wonAtPar: Thắng đúng chuẩn
  before: Trong ván đã chơi, từ đây bạn đi mất {count, number} nước.
  saved: Ít hơn ván đã chơi {count, number} nước.
  rescued: Bạn đã thắng một ván từng để tuột mất.

puzzle:
  number: Thế bài {number}
  winIn: Thắng trong {count, number} nước
  free: Đưa bài lên ô đích không tính nước.
  right: Đúng rồi. Còn {count, number} nước.
  wasted: 'Chưa đúng: đi vậy tốn thêm {count, number} nước.'
  lost: 'Chưa đúng: đi vậy sẽ thua.'
  takeBack: Rút lại
  solved: Đã giải
  count: Thế bài đã giải
  next: Thế bài tiếp
  own: Từ các ván của bạn ({count, number})
  ownTitle: Ván {deal} của bạn, nước {number}
  ownTask: Tìm nước hay nhất
  ownText: Bạn từng đi sai ở đây. Chỉ một nước là giải được.
  helped: Giải nhờ gợi ý nên không được tính.
  later: Thế bài này sẽ trở lại sau để bạn thử giải ngay từ lần đầu.

run:
  rules: Thế bài sau khó hơn thế bài trước. Không gợi ý, không lùi nước, và sai ba lần là hết loạt.
  missed: Sai rồi
  wrong: Sau nước đó thì không đạt được mục tiêu nữa.
  over: Đã hết loạt
  record: Đây là loạt tốt nhất của bạn.
  solved: Đã giải
  misses: Lần sai
  best: Kỷ lục
  hardness: Độ khó
  answer: Xem lời giải
  again: Loạt mới

ladder:
  title: Leo thang
  rung: Bậc
  onRung: Bậc {number}
  game: Leo thang, bậc {number}
  cells: '{count, number} ô tạm'
  rules: Không lùi nước, không gợi ý. Ván nào cũng thắng được, và thua thì xuống một bậc.
  toClimb: Thắng liền {count, number} ván nữa là lên bậc.
  top: Đây là bậc cao nhất. Chuỗi thắng vẫn được tính tiếp.
  won: Thắng rồi. {onward}
  climbed: Lên bậc {number}, bớt một ô tạm.
  lost: Thua rồi. Bạn đang ở bậc {number}. Phần xem lại chỉ cách thắng.
  fell: Thua rồi. Xuống bậc {number}. Phần xem lại chỉ cách thắng.
  contested: Ván này đã được chơi trên hai trình duyệt. Các nước đi trước được tính, nên ván tiếp tục từ đây.
  run: Thắng liền
  bestRun: Kỷ lục
  giveUp: Chịu thua
  giveUpTitle: Chịu thua ván này?
  giveUpText: Ván này sẽ tính là thua, và bạn xuống bậc {number}.
  next: Ván tiếp

modes:
  title: Các kiểu chơi khác
  ladderText: Ít ô hơn, không lùi
  run: Loạt thế bài
  runText: Đến khi sai ba lần

share:
  action: Chia sẻ
  hint: Sao chép thành tích kèm lời thách đấu, không lộ cách giải
  result: 'Eight Off: {moves} trong {time}'
  challenge: Bạn thắng được dưới {count, number} nước không?
  toBeat: 'Cần vượt: {count, number} nước'
  beaten: Bạn đã vượt mốc {count, number} nước.
  matched: Bạn đã bằng mốc {count, number} nước.
  best: 'Kỷ lục của bạn ở ván này: {count, number} nước'
  neverWon: Bạn từng chơi ván này nhưng chưa thắng.
  challengeAtPar: Bạn thắng được trong {count, number} nước không?
  toMatch: 'Cần bằng: {count, number} nước'
  helped: Bạn đạt {count, number} nước nhờ trợ giúp nên không được tính.

history:
  title: Lịch sử
  open: Lịch sử và xu hướng
  games: Các ván
  count: '{count, number} ván'
  reading: Đang đọc các ván cũ…
  date: Ngày
  deal: Ván bài
  name: Tên
  level: Độ khó
  result: Kết quả
  overPar: Hơn chuẩn
  seconds: Giây
  actions: Thao tác
  all: Tất cả
  kind: Loại ván
  regular: Thường
  review: Xem lại
  replay: Chơi lại
  noMoves: Không lưu nước đi
  noMatch: Không có ván nào khớp bộ lọc.
  notKept: Ván đó không có trong lịch sử của trình duyệt này.
  unreadable: Một số ván không đọc được nên không hiện ra.
  export: Xuất CSV
  separator: Dấu phân cách
  comma: bằng dấu phẩy
  semicolon: bằng dấu chấm phẩy
  separatorHelp: Nếu bảng tính dồn mọi thứ vào một cột, hãy chọn loại còn lại.
  trends: Xu hướng
  overall: Tổng thể
  byLevel: Theo độ khó
  table: Bảng
  hour: Theo giờ
  day: Theo ngày
  week: Theo tuần
  month: Theo tháng
  year: Theo năm
  winRateNote: Ván thường
  overParNote: Ván thường, thắng không cần trợ giúp
  trend: '{series}: từ {first} ({from}) đến {last} ({to}).'
  noTrend: Chưa có ván nào như vậy.
  emptyText: Mọi ván bạn thắng hay bỏ sẽ hiện ở đây để bạn xem lại.

mistakes:
  title: Những lỗi thiệt nhất
  reviewed: 'Số ván gần đây đã xét: {count, number}'
  lost: Làm thua {count, number} ván
  puzzles: Thế bài ({count, number})
  later: Sẽ có thêm
  foundation: Lỡ nước lên ô đích
  idle: Nước đi không mở ra gì
  missedBuild: Dùng ô tạm thay vì xếp
  emptyColumn: Dọn cột khi chưa có K
  lastCell: Lấp ô tạm cuối cùng
  buried: Đè lên lá đang cần
  cell: Đưa nhầm lá vào ô tạm
  build: Xếp nhầm lá
  king: Đi nhầm lá K

reason:
  foundation: Lên ô đích không tính nước và luôn an toàn.
  free: Nước này gỡ được {card}, lá đó lên ô đích ngay.
  dig: Nước này gỡ dần tới {card}, lá đó lên ô đích sau {moves, number} nước.
  landing: Nhờ đó {card} đặt được lên {onto} sau {moves, number} nước.
  column: Nhờ đó có cột trống cho {card} sau {moves, number} nước.
  cell: Nước này dọn một ô tạm để gỡ {card}, lá đó lên ô đích sau {moves, number} nước.
  win: Đi vậy sẽ thắng sau {count, number} nước.

stats:
  played: Đã chơi
  won: Đã thắng
  winRate: Tỉ lệ thắng
  streak: Chuỗi thắng
  bestStreak: Chuỗi dài nhất
  bestTime: Nhanh nhất
  averageTime: Thời gian TB
  fewestMoves: Ít nước nhất
  winsAtPar: Thắng đúng chuẩn
  overPar: Hơn chuẩn TB
  dailyStreak: Chuỗi ngày
  bestDailyStreak: Chuỗi ngày dài nhất
  recentSummary: Các ván gần đây, thắng {won, number} và thua {lost, number}
  resultWon: Thắng
  resultHelped: Thắng nhờ trợ giúp
  resultLost: Thua
  emptyTitle: Chưa xong ván nào
  emptyText: Hãy mở thẻ mới và đi vài nước. Các ván thắng và chuỗi thắng sẽ được ghi ở đây.
  onlyDailies: Số liệu này là của các ván thường. Ván hằng ngày nằm trong lịch.
  unreadable: Trình duyệt không đọc được thống kê của bạn.
  corrupt: Một số kết quả đã lưu không đọc được. Chúng vẫn được giữ, và có thể khôi phục bằng bản sao lưu hoặc đồng bộ.
  newer: Kết quả của bạn do phiên bản mới hơn của tiện ích lưu. Hãy cập nhật để xem.
  tabResults: Kết quả
  tabDaily: Hằng ngày
  tabBackup: Sao lưu
  whatCounts: Ván thắng nhờ trợ giúp được tính vào thời gian trung bình, nhưng không tính vào kỷ lục thời gian, số nước hay số liệu về chuẩn.
  unhelpedStreak: Chuỗi không trợ giúp
  bestUnhelpedStreak: Kỷ lục không trợ giúp

calendar:
  previous: Tháng trước
  next: Tháng sau
  todayDone: Đã giải ván hôm nay.
  todayOpen: Chưa giải ván hôm nay.
  play: Chơi ngay
  solved: Đã giải
  late: Giải muộn
  day: '{date}: {state}'

rest:
  title: Ngày nghỉ
  help: Ngày nghỉ không làm đứt chuỗi ngày, và nếu giải thì vẫn được tính.
  day: Ngày nghỉ
  offer: Đặt {days} làm ngày nghỉ, chuỗi của bạn sẽ trở lại {count, number} ngày.
  accept: Khôi phục chuỗi
  decline: Không, cảm ơn

sync:
  unavailable: Trình duyệt này không đồng bộ được. Các ván vẫn được lưu ở đây, và sẽ thử lại sau.
  quota: Bộ nhớ đồng bộ của trình duyệt đã đầy hoặc đang bận. Các ván vẫn được lưu ở đây, và sẽ thử lại sau.
  failed: Đồng bộ đang lỗi. Các ván vẫn được lưu ở đây, và sẽ thử lại sau.
  newer: Một thiết bị khác dùng phiên bản mới hơn. Hãy cập nhật ở máy này để thấy đủ các ván của nó.

syncPage:
  title: Đồng bộ
  browser: Đồng bộ sẵn có của trình duyệt
  reaches: Khi bật đồng bộ tiện ích thì thống kê, các ván, cài đặt, liên kết và lịch sử gần nhất sẽ được chuyển sang {browser} trên các máy tính khác của bạn.
  reachesNot: Cách này không tới được loại trình duyệt khác, và trang này không biết nó đã bật hay chưa.
  uninstall: Gỡ tiện ích sẽ xóa các ván ở đây; với Chrome, chúng còn bị xóa trên mọi máy tính đã đồng bộ. Hãy sao lưu trước, hoặc bật đồng bộ và giữ mã đồng bộ.
  backup: Lưu bản sao lưu
  received: 'Nhận lần cuối: {time}'
  nothingReceived: Chưa nhận được gì
  devices: Các trình duyệt của bạn
  noDevices: Chưa có tin từ trình duyệt nào khác.
  thisOne: Trình duyệt này
  played: 'Chơi lần cuối: {time}'
  notPlayed: Chưa chơi
  rename: Đổi tên {name}

join:
  title: Đây có phải các ván của bạn?
  games: 'Số ván tìm thấy: {games, number}'
  browsers: 'Từ: {names}'
  text: Trình duyệt này chưa có ván nào trong số đó. Kết nối sẽ gộp hẳn chúng với các ván ở đây, không tách lại được. Nếu là của người khác, hãy hủy.
  confirm: Đúng, gộp lại

syncCode:
  title: Một ván trên mọi trình duyệt
  titleOn: Đang bật đồng bộ bằng mã
  where: Các ván, liên kết và cài đặt được mã hóa trên thiết bị này rồi gửi tới vài máy chủ công cộng, nên không ai ở đó đọc được. Như mọi trang web, các máy chủ đó thấy địa chỉ mạng của bạn.
  first: 1. Lấy mã ở trình duyệt đầu tiên
  make: Đồng bộ các trình duyệt
  second: 2. Nhập mã đó ở từng trình duyệt còn lại
  join: Kết nối
  next: 'Ở trình duyệt kia, hãy mở trang này và nhập mã sau:'
  copy: Sao chép mã
  save: Lưu thành tệp
  fileText: Đây là mã đồng bộ Eight Off của bạn. Nhập mã ở trang Đồng bộ trên bất kỳ trình duyệt nào để có các ván của bạn ở đó.
  holder: 'Hãy giữ kín: ai có mã cũng xem và sửa được tiến độ của bạn. Sau khi cài lại, mã này giúp lấy lại các ván.'
  show: Hiện mã
  current: 'Số máy chủ chắc chắn có dữ liệu mới nhất của trình duyệt này: {count, number} trên {all, number}'
  sending: Vẫn đang gửi. Lịch sử dài sẽ được gửi dần trong lúc trình duyệt mở.
  working: Đang liên lạc với máy chủ…
  change: Đổi mã
  changeTitle: Đổi mã?
  changeText: Từ đó, thiết bị bị mất sẽ không nhận được gì mới, và các máy chủ được yêu cầu xóa dữ liệu cũ. Các ván ở đây vẫn còn. Mỗi trình duyệt khác của bạn sẽ cần mã mới.
  leave: Ngừng đồng bộ
  leaveText: Mọi thứ vẫn còn trong trình duyệt này.
  noArchive: Các máy chủ do tình nguyện viên vận hành và không lưu lâu dài, nên thỉnh thoảng hãy sao lưu. Chúng nhận ít nhất {games, number} ván mới nhất trong lịch sử của bạn.
  toWebdav: Dùng WebDAV
  heard: 'Liên lạc lần cuối: {time}'

codeProblem:
  noCode: Hãy nhập mã hiện ở trình duyệt đầu tiên.
  shortCode: Ngắn quá. Mã gồm 32 chữ cái và chữ số.
  mistyped: Mã bị sai hoặc không phải mã đồng bộ. Hãy so với mã ở trình duyệt đầu tiên.
  severalCodes: Đoạn này có nhiều mã. Chỉ nhập mã bạn muốn dùng.
  longText: Đoạn này dài quá. Chỉ nhập mã thôi.
  noData: Mã đúng, nhưng máy chủ chưa có dữ liệu cho mã này. Hãy mở thẻ mới ở trình duyệt đã tạo mã, đợi một lát rồi thử lại.
  codeChanged: Mã này đã được đổi ở trình duyệt khác. Hãy nhập mã mới từ đó. Các ván ở đây vẫn an toàn.
  password: Mã lưu trong trình duyệt này bị hỏng. Hãy nhập lại. Các ván ở đây vẫn an toàn.
  permission: Quyền gửi dữ liệu này của trình duyệt đã bị từ chối hoặc thu hồi. Hãy cho phép để đồng bộ.
  clock: Đồng hồ máy tính này sai nên máy chủ không nhận dữ liệu. Hãy chỉnh ngày, giờ và múi giờ rồi thử lại.
  unreachable: Không kết nối được máy chủ nào. Có thể bạn mất mạng hoặc bị tường lửa chặn. Bạn có thể chuyển các ván bằng bản sao lưu hoặc WebDAV.
  refused: Hiện không máy chủ nào nhận dữ liệu của trình duyệt này. Sẽ thử lại sau. Bạn có thể chuyển các ván bằng bản sao lưu hoặc WebDAV.

relayList:
  title: Nâng cao
  help: Các máy chủ (trạm chuyển tiếp Nostr), mỗi dòng một máy. Các trình duyệt của bạn phải có chung ít nhất một máy.
  save: Lưu danh sách
  reset: Về danh sách mặc định
  notRelay: “{word}” không phải địa chỉ trạm chuyển tiếp. Địa chỉ phải có dạng wss://relay.example.com.
  insecureRelay: “{word}” không có kết nối mã hóa. Hãy dùng địa chỉ bắt đầu bằng wss://.
  manyRelays: Danh sách chứa tối đa {most, number} máy chủ.

relayState:
  current: Có dữ liệu mới nhất
  waiting: Chưa trả lời
  sending: Đang gửi
  unreachable: Không kết nối được
  busy: Yêu cầu chờ
  clock: Báo đồng hồ sai
  refused: Không nhận dữ liệu

webdav:
  title: Thư mục WebDAV của bạn
  intro: Một thư mục trên Nextcloud, NAS hoặc dịch vụ WebDAV của bạn chuyển được mọi thứ, kể cả toàn bộ lịch sử, giữa Chrome, Edge và Firefox. Chỉ cần kết nối một lần ở mỗi trình duyệt.
  address: Địa chỉ thư mục hoặc Nextcloud
  user: Tên người dùng
  password: Mật khẩu ứng dụng
  passwordStays: Mật khẩu chỉ được giữ trong trình duyệt này.
  copies: Khi bạn xóa lịch sử, nó cũng bị xóa khỏi thư mục WebDAV. Nhưng máy chủ như Nextcloud còn giữ bản sao trong thùng rác và các phiên bản cũ của tệp, cho đến khi bạn xóa ở đó.
  connect: Kết nối
  working: Đang liên lạc với máy chủ…
  syncNow: Đồng bộ ngay
  disconnect: Ngắt kết nối
  allow: Cho phép truy cập
  open: Mở địa chỉ
  reached: 'Liên lạc lần cuối: {time}'
  retry: 'Lần thử tới: {time}'

webdavProblem:
  address: Đó không phải địa chỉ web. Địa chỉ phải có dạng https://cloud.example.com.
  insecure: Hãy dùng địa chỉ https. Với http, người khác có thể đọc được mật khẩu của bạn.
  loginInAddress: Hãy bỏ tên người dùng và mật khẩu khỏi địa chỉ, rồi điền vào ô riêng.
  userName: Tên người dùng không được có dấu hai chấm.
  permission: Quyền truy cập máy chủ này của trình duyệt đã bị từ chối hoặc thu hồi. Hãy cho phép để đồng bộ.
  password: Sai tên người dùng hoặc mật khẩu. Sẽ không thử nữa cho đến khi bạn nhập lại.
  loginKind: Máy chủ không nhận kiểu đăng nhập này (xác thực Basic). Hãy dùng mật khẩu ứng dụng, hoặc bật kiểu này trên máy chủ.
  unreadable: Máy chủ liệt kê các tệp trong thư mục nhưng không cho người dùng này đọc hết. Hãy cho phép tải xuống ở đó.
  shares: Không lưu được gì ở địa chỉ này vì nó chỉ liệt kê thư mục. Hãy thêm tên một thư mục bạn có quyền ghi.
  payment: Nhà cung cấp yêu cầu thanh toán. Hãy kiểm tra gói của bạn có WebDAV và còn hạn không.
  downloadRedirect: Máy chủ chuyển việc tải xuống sang máy khác mà trình duyệt này không đọc được. Hãy đặt cho máy chủ tự gửi tệp (thường gọi là proxy).
  forbidden: Máy chủ không cho người dùng này vào thư mục. Hãy kiểm tra địa chỉ và quyền.
  notWebdav: Đây là trang web, không phải thư mục WebDAV. Hãy tìm địa chỉ WebDAV trong phần cài đặt của máy chủ.
  redirect: Máy chủ chuyển hướng sang địa chỉ khác. Hãy kết nối bằng địa chỉ đó nếu bạn tin tưởng.
  certificateOrAway: Chứng chỉ của máy chủ không đáng tin, hoặc không kết nối được máy chủ. Hãy mở địa chỉ, trình duyệt sẽ cho biết lý do.
  unreachable: Không kết nối được máy chủ. Hãy kiểm tra mạng và địa chỉ.
  timeout: Máy chủ trả lời quá lâu. Hãy thử lại sau.
  readOnly: Thư mục chỉ cho đọc. Hãy cho phép ghi hoặc chọn thư mục khác.
  full: Máy chủ đã đầy. Hãy dọn bớt chỗ ở đó.
  uploadLimit: Máy chủ từ chối một tệp vì quá lớn. Hãy tăng giới hạn tải lên.
  hugeReply: Phản hồi của máy chủ quá lớn. Hãy chọn thư mục khác.
  busy: Máy chủ đang bận và yêu cầu chờ. Hãy thử lại sau.
  serverError: Máy chủ báo lỗi. Hãy thử lại sau.
  notKept: Máy chủ không giữ nguyên tệp như lúc ghi. Hãy kiểm tra máy chủ hoặc chọn thư mục khác.

backup:
  exportText: Bản sao lưu chuyển kết quả, các ván và cài đặt sang trình duyệt khác. Gỡ tiện ích sẽ xóa các ván ở đây; với Chrome, chúng còn bị xóa trên mọi máy tính đã đồng bộ. Hãy sao lưu trước, hoặc bật đồng bộ và giữ mã đồng bộ.
  saveFile: Lưu tệp
  copyCode: Sao chép mã
  code: Mã sao lưu
  field: Dán mã sao lưu
  check: Kiểm tra mã
  chooseFile: Chọn tệp
  previewTitle: 'Bản sao lưu này sẽ thêm:'
  nothingNew: Mọi thứ trong bản sao lưu này đều đã có ở đây.
  addPlayed: Ván đã chơi
  addWon: Ván đã thắng
  addDailies: Ván hằng ngày đã giải
  addGames: Ván đang chơi
  addSettings: Cài đặt
  addHistory: Ván có lưu nước đi
  addLinks: Liên kết
  addPuzzles: Thế bài
  asks: Ở đây đang có một ván chơi dở. Bàn bài sẽ hỏi bạn giữ ván nào.
  partial: Một bản sao lưu khác trong đoạn này không đọc được nên bị bỏ qua.
  resetHistory: Xóa cả lịch sử các ván và nước đi
  import: Nhập
  checking: Đang kiểm tra bản sao lưu…
  importing: Đang nhập bản sao lưu…
  imported: Đã nhập bản sao lưu.
  empty: Không có gì để nhập. Hãy dán mã hoặc chọn tệp.
  tooLarge: Quá lớn nên không thể là bản sao lưu. Giới hạn là {size}.
  truncated: Bản sao lưu bị thiếu. Hãy sao chép toàn bộ rồi thử lại.
  damaged: Bản sao lưu bị hỏng, không đọc được.
  foreign: Đó không phải bản sao lưu của Eight Off.
  newer: Bản sao lưu này của phiên bản mới hơn. Hãy cập nhật tiện ích trước.
  failed: Bộ nhớ của trình duyệt gặp lỗi, và chưa có gì thay đổi.
  reset: Đặt lại thống kê
  resetTitle: Đặt lại toàn bộ thống kê?
  resetText: Kết quả, các chuỗi, phần Leo thang và ván hằng ngày đã giải sẽ trở về 0, cả trên các thiết bị đã đồng bộ. Bản sao lưu có thể lấy lại chúng.
  resetBackup: Sao lưu trước
  resetConfirm: Đặt lại
  resetDone: Đã đặt lại thống kê.
  pageTitle: Sao lưu và khôi phục
  pageText: Để khôi phục, nhấn “Chọn tệp” rồi chọn bản sao lưu. Bạn sẽ thấy những gì được thêm trước khi có thay đổi.
  saving: Bản sao lưu đã vào mục tải xuống của trình duyệt. Nếu được hỏi nơi lưu, hãy trả lời trước khi đóng thẻ này.
  importedAsks: 'Đã nhập bản sao lưu. Có hai ván đang chờ trên bàn: hãy chọn ván muốn giữ ở đó.'
  eraseDone: Đã đặt lại thống kê và xóa lịch sử.
  addLadder: Ván leo thang

popup:
  continue: Chơi tiếp
  progress: '{count, number} nước · {time}'
  untouched: Sẵn sàng chơi
  finished: Đã thắng
  practice: Chơi tập
  choice: Có hai ván chờ bạn chọn

settings:
  language: Ngôn ngữ
  browserLanguage: Tự động ({name})
  theme: Giao diện
  system: Hệ thống
  light: Sáng
  dark: Tối
  table: Mặt bàn
  felt: Nỉ xanh
  ocean: Biển
  plum: Mận
  clay: Đất nung
  slate: Đá xám
  speed: Hiệu ứng
  'off': Tắt
  slow: Chậm
  normal: Vừa
  fast: Nhanh
  fourColour: Bộ bài bốn màu
  leftHanded: Bố cục cho người thuận tay trái
  ease: Dễ nhìn, dễ bấm
  largePrint: Chữ lớn
  clickToPlace: Nhấp để nhấc, nhấp để đặt
  play: Khi chơi
  autoplay: Tự động đưa bài lên ô đích
  hideTimer: Ẩn đồng hồ bấm giờ
  sounds: Âm thanh nhẹ
  liveVerdict: Báo ván còn thắng được hay không
  shortcuts: Phím tắt một phím
  badge: Hiện chuỗi thắng ở thanh công cụ
  cover: Che các thẻ mới
  coverFooter: Thanh ở cuối thẻ mới của Chrome ghi tên trò chơi, kể cả khi đang che. Nhấp chuột phải vào thanh đó để ẩn.
  newTab: Thẻ mới
  opensWith: Thẻ mới mở ra với
  game: Ván của tôi
  daily: Ván hôm nay
  puzzle: Thế bài
  start: Giờ và liên kết
  clock: Đồng hồ
  auto: Tự động
  hours12: 12 giờ
  hours24: 24 giờ
  links: Liên kết, dấu trang và tìm kiếm
  look: Hình thức
  streaks: Chuỗi
  data: Giữ các ván của bạn

photo:
  title: Ảnh của bạn
  choose: Chọn ảnh
  change: Đổi
  working: Đang chuẩn bị…
  remove: Xóa
  onTable: Hiện cả phía sau các lá bài
  help: Ảnh hiện sau đồng hồ và chỉ nằm trên thiết bị này. Tối đa {megabytes, number} MB và {megapixels, number} megapixel.

photoProblem:
  empty: Tệp đó trống.
  tooManyBytes: Tệp quá lớn. Giới hạn là {megabytes, number} MB.
  tooManyPixels: Ảnh quá lớn. Giới hạn là {megapixels, number} megapixel.
  notPicture: Tệp đó không phải ảnh mà trình duyệt đọc được. Hãy chọn JPEG, PNG, WebP hoặc AVIF.
  heic: Ảnh đó ở định dạng HEIC, trình duyệt không đọc được. Hãy lưu thành JPEG trước.
  damaged: Trình duyệt không đọc được ảnh đó. Tệp có thể bị hỏng hoặc thiếu.
  notSaved: Trình duyệt không lưu được ảnh. Có thể ổ đĩa đã đầy.

stall:
  text: Ván này đã để dở mấy ngày rồi.
  ask: Còn thắng được không?

links:
  title: Liên kết
  andSearch: Liên kết và tìm kiếm
  addYours: Thêm liên kết của bạn
  edit: Sửa liên kết
  more: Liên kết khác
  all: Hiện hết
  none: Để các trang bạn vào hằng ngày ở đây, nhấp một lần là mở.
  address: Địa chỉ
  name: Tên (không bắt buộc)
  add: Thêm
  save: Lưu
  undo: Hoàn tác
  change: Sửa {name}
  remove: Xóa {name}
  move: Di chuyển {name}
  moveHelp: Để đổi thứ tự, hãy kéo tay nắm hoặc nhấn phím mũi tên trên đó.
  added: Đã thêm {name}.
  addedSeveral: Đã thêm {total, number} liên kết.
  saved: Đã lưu {name}.
  removed: Đã xóa {name}.
  moved: '{name} giờ ở vị trí {place} trên {total}.'
  options: Trên thẻ mới
  showLinks: Hiện liên kết
  topSites: Hay vào nhất
  showTopSites: Các trang hay vào nhất
  showIcons: Biểu tượng trang lấy từ trình duyệt
  showSearch: Ô tìm kiếm
  symbol: Chữ hoặc emoji
  dropHelp: Bạn cũng có thể dán một danh sách địa chỉ, hoặc thả liên kết vào trang.
  leftOut: 'Không thêm được: {total, number}.'
  offerIcons: Hiện biểu tượng riêng của từng trang? Trình duyệt đã có biểu tượng của các trang bạn vào, nên không phải tải gì cả.
  useIcons: Hiện biểu tượng
  keepLetters: Giữ chữ
  privacy: Liên kết của bạn được đồng bộ. Dấu trang, các trang hay vào và biểu tượng chỉ ở trong trình duyệt này, và trình duyệt sẽ hỏi bạn trước.
  denied: Trình duyệt không cấp quyền.
  hide: Ẩn {name}
  unhide: Hiện lại các trang đã ẩn
  search: Tìm kiếm
  browserTab: Thẻ mới của trình duyệt

linkRefusal:
  empty: Hãy nhập địa chỉ, ví dụ example.com.
  scheme: Chỉ địa chỉ http và https mới làm liên kết được.
  malformed: Đó không phải địa chỉ web. Địa chỉ có dạng example.com hoặc https://example.com/page.
  noEnding: Địa chỉ thiếu phần đuôi. Hãy thêm vào, như example.com. Với máy tính trong mạng riêng của bạn, hãy bắt đầu bằng http://.
  several: Ở đây chỉ nhập một địa chỉ. Để thêm nhiều, hãy dùng ô ở trên cùng.
  password: Đừng để tên người dùng và mật khẩu trong địa chỉ, vì liên kết được đồng bộ và sao lưu.
  tooLong: Địa chỉ dài tối đa {length, number} ký tự.
  duplicate: Bạn đã có liên kết tới địa chỉ đó.
  tooMany: Chỉ đủ chỗ cho {total, number} liên kết. Hãy xóa bớt một cái trước.
  noRoom: Các địa chỉ cộng lại sẽ quá dài để đồng bộ. Hãy rút ngắn hoặc xóa một địa chỉ dài.
  symbol: Mỗi ô chỉ vừa hai chữ cái hoặc một emoji.
  longList: Đoạn này dài quá. Danh sách dài tối đa {length, number} ký tự.

bookmarks:
  title: Dấu trang
  bar: Thanh dấu trang
  choose: Thư mục muốn hiện
  more: Xem thêm
  unnamed: Thư mục không tên
  leave: Ra khỏi {name}
  empty: Thư mục này không có trang web nào.
  gone: Thư mục bạn chọn không còn nữa, nên thanh dấu trang được hiện thay.
  leftOut: Dấu trang chỉ được đọc, không bao giờ bị sửa. Chỉ hiện trang web, không hiện dấu trang chạy mã, tệp hay trang của trình duyệt.

keys:
  title: Phím tắt
  cards: Lá bài
  game: Ván
  arrows: Di chuyển giữa các lá
  enter: Đi lá bài
  space: Nhấc hoặc đặt một lá
  escape: Đặt lại chỗ cũ
  columns: Đi từ một cột, hoặc đặt vào cột đó
  cells: Đi từ một ô tạm, hoặc đặt vào ô đó
  toCell: Đưa lá bài vào ô tạm
  needed: Hiện các lá ô đích đang cần
  cover: Che hoặc bỏ che mọi thẻ mới
  list: Xem các phím
  nameEnter: Enter
  nameSpace: Phím cách
  nameEscape: Esc
  nameShift: Shift
  nameControl: Ctrl
  layout: Các phím số hoạt động theo vị trí trên bàn phím, dù bố cục nào.

guide:
  dealTitle: Chia bài
  dealText: Cả 52 lá đều ngửa. Tám cột, mỗi cột sáu lá, bốn lá còn lại nằm ở bốn trong tám ô tạm. Không có gì bị giấu, nên chịu tính trước thì gần như ván nào cũng thắng được.
  goalTitle: Mục tiêu
  goalText: Xếp bài lên bốn ô đích theo chất, từ Át đến K. Lên ô đích không tính nước. Mỗi lần đi khác tính một nước, và chuẩn là số nước ít nhất để thắng ván đó.
  buildTitle: Xếp nhỏ dần, cùng chất
  buildText: Một lá chỉ đặt được lên lá cùng chất lớn hơn liền kề.
  cellTitle: Ô tạm và cột trống
  cellText: Mỗi ô tạm chứa một lá bất kỳ. Cột trống chỉ nhận lá K hoặc dây bắt đầu bằng K.
  runTitle: Chuyển cả dây
  runText: Một dây đi được trong một lần nếu dài không quá số ô tạm trống cộng một. Có hai ô trống thì chuyển được ba lá. Cột trống không giúp thêm.
  freecellTitle: Nếu bạn biết chơi FreeCell
  freecellText: Bạn có tám ô tạm chứ không phải bốn, nhưng một nửa đã có bài từ đầu. Xếp theo cùng chất chứ không xen kẽ màu, và chỉ lá K mới vào cột trống.
  strategyTitle: Mẹo chơi
  strategyAces: Gỡ các lá Át. Bắt đầu từ những cột có lá nhỏ nằm nông nhất.
  strategyRuns: Xếp thành dây. Lá đặt lên cùng chất thì không tốn ô tạm.
  strategyCells: Giữ ô tạm trống. Trước khi đặt vào, hãy tính xem lá đó sẽ ra bằng cách nào.
  strategyColumns: Đừng ham cột trống. Không có lá K để chuyển vào thì chúng vô ích.
