language:
  name: 繁體中文
  direction: ltr
  digits: latn
  serves: [zh-Hant, zh-HK, zh-MO]
  folders: [zh_TW]
  truthWords: [true, false]

extension:
  name: Eight Off 新分頁
  description: 每開一個新分頁，就能玩 Eight Off 接龍。有每日牌局、帶您過關的提示，連勝紀錄換台電腦也跟著走。

listing:
  purpose: 新分頁：一局 Eight Off 接龍，旁邊放著您自己的連結。
  description: |
    開啟新分頁，您的 Eight Off 牌局就在那裡，跟上次離開時一模一樣，常用的連結也在旁邊。隨手走個一兩步，再繼續忙您的事。

    Eight Off 是新接龍的親戚：每張牌都正面朝上，有八個暫存格，各欄依同花色往下排。跟著教學，兩分鐘就學得會。

    - 隨機發的牌局每一局都有解，還有每日牌局，看您能連續過關幾天。
    - 玩完的每一局都能回顧：看看哪一步吃了多少虧，再從那裡重試。
    - 有簡短的殘局、會說明理由的提示，以及每一局的歷史紀錄。
    - 想要更刺激，可以挑戰暫存格越來越少的天梯，或越來越難的殘局闖關。
    - 可放上您的書籤和相片，有大字牌面，支援三十種語言。
    - 按一個鍵，畫面就變成只有時間和連結的簡單首頁。
    - 進度會隨瀏覽器同步；Chrome 和 Firefox 之間，用一組同步碼或您自己的 WebDAV 資料夾就行。

    沒有廣告、不用帳號、不追蹤您。沒有網路也能玩。

glossary:
  # Card terms checked against Aisleriot and KPatience.
  solitaire: 接龍
  deal: 牌局
  game: 遊戲
  move: 步
  suit: 花色
  column: 欄
  cell: 暫存格
  foundation: 目標牌堆
  run: 連牌
  par: 標準步數
  daily: 每日牌局
  streak: 連勝
  hint: 提示
  review: 回顧
  puzzle: 殘局
  ladder: 天梯
  rung: 階

page:
  title: Eight Off
  blankTitle: 新分頁
  uncover: 返回
  close: 關閉
  cancel: 取消
  dismiss: 關閉
  copied: 已複製
  copyFailed: 無法複製
  play: 玩 Eight Off

rank:
  ace: A
  two: '2'
  three: '3'
  four: '4'
  five: '5'
  six: '6'
  seven: '7'
  eight: '8'
  nine: '9'
  ten: '10'
  jack: J
  queen: Q
  king: K

suit:
  clubs: 梅花
  diamonds: 方塊
  hearts: 紅心
  spades: 黑桃

board:
  label: Eight Off 牌桌
  keysHelp: 用方向鍵選牌，按 Enter 鍵出牌，按空白鍵拿起牌。
  keysList: 按問號鍵可查看所有按鍵。
  card: '{suit}{rank}'
  column: 第{number}欄
  cell: '{number}號暫存格'
  foundation: '{suit}目標牌堆'
  cardAt: '{card}，{pile}'
  cardUnder: '{card}，{pile}，上面壓著{count, number}張牌'
  emptyPile: '{pile}，空的'

say:
  move: '{card}移到{pile}。'
  autoplay: 另有{count, number}張牌收進了目標牌堆。
  undo: 已復原一步。
  redo: 已取消復原一步。
  restart: 已回到這局的開頭。
  deal: 牌局 {deal} 發好了。
  pickedUp: 已拿起{card}。請選好位置，再按空白鍵。
  chosen: 已拿起{card}。請選擇要放哪裡。
  putBack: 已放回。
  needed: 接下來需要：{cards}。
  won: 您用{count, number}步過關了。

refusal:
  onFoundation: 目標牌堆的牌不能拿回來，除非按復原。
  buried: 這張牌被壓住了。同花色的連牌才能一起移動。
  samePile: 這張牌已經在那裡了。
  cellTaken: 一個暫存格只能放一張牌。
  oneCardOnly: 那裡一次只能放一張牌。
  kingOnly: 空欄只能放K，或由K帶頭的連牌。
  wrongSuit: 那是別種花色的目標牌堆。
  aceOnTop: A後面不能再接牌。
  cellsFull: 這張牌沒地方放，暫存格也都滿了。
  nowhere: 目前還沒有地方可以放。
  foundationNeeds: 那個目標牌堆接下來要放{card}。
  columnNeeds: 各欄要依同花色由大排到小，那裡只能放{card}。
  tooLong: 移動{cards, number}張牌需要{count, number}個空的暫存格，目前有{empty, number}個。

notice:
  stuck: 沒有牌可以移動了。
  stale: 這局在別的地方已有新進度，所以剛才那步沒有生效。這是最新的盤面。
  hint: 提示：{card}移到{pile}。{reason}再按一次「提示」就會走這步。
  lost: 這個盤面已經無解。
  noHint: 電腦算不出這個盤面的走法。
  rewound: 輸在第{number}步：{card}移到{pile}。從這裡開始還有機會贏。
  unwinnableDeal: 這個牌局無解，放棄不算輸。
  practice: 練習：這次重玩不列入局數和連勝。
  gaveUp: 已發新牌。要看看上一局哪裡走錯嗎？
  restarted: 已回到開頭。按「取消復原」可找回走過的步驟。
  alreadyWon: 這局已經算您贏，再走只算練習。
  makingPuzzle: 正在準備殘局…
  winnable: 這局還有機會贏。
  unfinishedDaily: 這個每日牌局還沒完成。要玩今天的，請按「每日」。
  confirmCell: 已拿起。請選一個空的暫存格，或再點一次這張牌放回去。
  confirmLast: 這樣走就沒有牌可以動了。確定要走，請選標示的位置。
  noDeal: 無法發牌，請再試一次。
  badDate: 此連結中的日期無效。

verdict:
  winnable: 有解
  unwinnable: 無解
  unknown: 不確定

problem:
  failed: 瀏覽器無法儲存剛才的變更。您可以繼續玩，走下一步時會再試一次。
  corrupt: 無法讀取儲存的遊戲，已另外保留，並重新發牌。如果同步資料裡有副本，原本的遊戲就會回來。
  newer: 這裡有新版擴充功能儲存的資料。為了保持原樣，更新之前不會儲存您的變更。

tip:
  focus: 新分頁的游標在網址列。按 Esc 或點一下牌桌就能用鍵盤玩，按 ? 可查看按鍵。
  needed: 點一下目標牌堆，就知道下一張牌在哪裡。卡關了？「提示」知道怎麼贏。
  next: 下一則
  done: 知道了
  goal: 把所有的牌依花色從A到K移到四個目標牌堆。點一下或拖曳就能出牌。
  lesson: 兩分鐘學會

action:
  toolbar: 遊戲控制
  undo: 復原
  redo: 取消復原
  hint: 提示
  restart: 重來
  newGame: 新牌局
  daily: 每日
  statistics: 統計
  guide: 玩法
  settings: 設定
  finish: 收牌
  rewind: 回到最後一個有解的盤面
  withKey: '{action}（{key}）'
  puzzle: 殘局
  review: 回顧

figure:
  moves: 步數
  par: 標準
  bestFound: 已知最少
  time: 時間
  streak: 連勝

level:
  any: 不限
  easy: 簡單
  medium: 中等
  hard: 困難

deal:
  number: 牌局 {deal}
  daily: 每日 {date}
  title: 選擇牌局
  current: 目前的牌局
  copy: 複製編號
  field: 牌局編號或名稱
  fieldHelp: 任何文字都能當牌局名稱，名稱一樣，大家拿到的牌就一樣。
  play: 開始
  level: 隨機牌局的難度
  random: 隨機牌局
  empty: 請輸入牌局編號或名稱。
  range: 牌局編號必須是 1 到 {max, number} 的整數。
  tooLong: 牌局名稱最多{max, number}個字元。
  readsName: 這會當成名稱，而不是編號。名稱一樣，大家拿到的牌就一樣。

leave:
  title: 要放棄這局嗎？
  unseen: 這裡指的是您自己的牌局（{deal}），不是現在顯示的這一局。
  loss: 這局會算輸。
  streak: 這局會算輸，您的{count, number}連勝也會中斷。
  unwinnable: 這個牌局無解，所以放棄不算輸。
  daily: '{date}的每日牌局還沒完成。開啟別的日期，走過的步驟就會清掉。'
  restartTitle: 這局要重來嗎？
  restart: 您正在玩這個牌局。重來不算輸，按「取消復原」可找回走過的步驟。
  stay: 繼續玩
  confirm: 放棄

offer:
  regular: 您在另一部裝置上也玩過。要保留哪一局？
  daily: 您在另一部裝置上也玩過每日牌局。要保留哪一局？
  mine: 保留這部裝置的
  theirs: 改用另一局
  summary: '{deal}，{count, number}步'

win:
  title: 您贏了
  titleAtPar: 完美的一局
  titleDaily: 每日牌局過關
  atPar: 沒有更短的解法了。
  overPar: 比標準多{count, number}步。
  overBest: 比已知的最佳解法多{count, number}步。
  atBest: 電腦也找不到更短的解法。
  helped: 有使用協助，所以不列入紀錄。
  late: 過了當天才完成，所以不列入連續天數。
  replay: 重玩這局
  watch: 看標準解法
  copy: 複製成績
  today: 今日牌局
  back: 回到我的遊戲
  result: Eight Off 每日牌局，{date}：{moves}，時間 {time}
  resultMoves: '{count, number}步'
  resultPar: '{moves}（標準{par}步）'
  resultBest: '{moves}（已知最少{par}步）'
  titlePractice: 練習過關
  reopened: 統計已重設，所以這一天尚未完成。重玩會列入成績。
  pin: 在瀏覽器的擴充功能選單裡固定 Eight Off，點一下就看得到連勝紀錄。

aid:
  used: 這局用了{aids}。
  result: '{result}，用了{aids}'
  column: 使用的輔助
  none: 無
  hint: 協助
  undo: 復原
  verdict: 「有解」標示

honour:
  first: 第一次獲勝
  time: 新紀錄：最快時間
  moves: 新紀錄：最少步數
  longest: 新紀錄：最長連勝
  wins: '{count, number}連勝'
  days: 連續{count, number}天過關

watch:
  label: 標準解法
  progress: 第{number}步，共{total}步
  previous: 上一步
  next: 下一步
  play: 播放
  pause: 暫停
  stop: 停止觀看

explain:
  par: 標準步數是過關所需的最少步數。移到目標牌堆不算步數。
  cell: 任一張牌
  needed: 下一張
  marked: 標示的牌就是目標牌堆接下來要的。

side:
  cell: 暫存格
  again: 再試一次

lesson:
  title: 教學
  start: 看兩分鐘教學
  step: 步驟 {number}，共 {total} 個
  skip: 略過教學
  keys: 使用鍵盤：方向鍵選牌，Enter 鍵出牌。
  stray: 這樣走也可以，不過請先跟著箭頭走。
  foundationTitle: 目標牌堆
  foundationText: 所有的牌都收進四個目標牌堆就贏了。每堆收一種花色，從A排到K。
  foundationTask: 點一下黑桃A，或把它拖曳到目標牌堆。
  pickTask: 點一下黑桃A，再點一下它的目標牌堆。
  cellTitle: 暫存格
  cellText: 八個暫存格各可放任何一張牌。利用它們把需要的牌挖出來。
  cellTask: 紅心9壓住了一張A。請把它移到暫存格。
  buildTitle: 同花色往下排
  buildText: 在各欄裡，牌只能接在同花色、剛好大一號的牌上。這樣可以省下暫存格。
  buildTask: 把紅心7放到紅心8上。
  kingTitle: 老K
  kingText: 露出來的牌收走後，空出了一欄。空欄只能放K。
  kingTask: 把黑桃K移到空欄。
  runTitle: 連牌
  runText: 同花色又連號的牌可以一起移動，只算一步。一次能移的張數，是空的暫存格數加一。
  runTask: 把黑桃Q放到K上，J和10會跟著過去。
  parTitle: 標準步數
  parText: 標準步數是過關所需的最少步數。移到目標牌堆不算步數，「復原」和「提示」隨時都能用。
  parTask: 換您自己試試：讓那幾張3露出來，兩步過關。
  doneTitle: 您學會了
  doneText: 規則就這些。您的牌局已經準備好，每次開新分頁都能接著玩。
  play: 開始玩

review:
  working: 正在檢查每一步
  overPar: 比標準多{count, number}步
  lostAt: 輸在第{number}步
  winnable: 當時還有解
  unwinnable: 這個牌局無解
  unfinished: 電腦沒能算完
  moves: 這局的每一步
  graph: 多走的步數
  move: 第{number}步
  end: 結束
  best: 最佳走法之一
  wasted: 多走了{count, number}步
  lost: 輸在這一步
  afterLoss: 已經無解
  unknown: 還不確定
  unproven: '{verdict}（未證實）'
  played: 您的走法
  better: 更好的走法
  wayOn: 接下來這樣走
  watch: 觀看之後的最佳解法
  nextMistake: 下一個失誤
  retry: 從這裡重試
  back: 回到回顧
  resume: 繼續重試

takeaway:
  title: 這局的重點
  foundation: 第{number}步，{card}明明可以收進目標牌堆，卻移到了別處。
  idle: 第{number}步只是把{card}換個位置，對盤面沒有幫助。
  missedBuild: 第{number}步，明明有牌可接，卻用{card}佔了一個暫存格。
  emptyColumn: 第{number}步清空了一欄，卻沒有K可以放。
  lastCell: 第{number}步用{card}佔掉最後一個暫存格。
  buried: 第{number}步讓{card}擋住了目標牌堆正需要的{needed}。
  cell: 第{number}步把{card}放進暫存格。
  build: 第{number}步把{card}接到另一張牌上。
  king: 第{number}步把空欄給了{card}。
  wasted: 這樣多花了{count, number}步，把{card}移到{pile}會更好。
  lost: 這局就輸在這裡；把{card}移到{pile}就還有解。
  onCourse: 一步都沒浪費，再走{count, number}步就能過關。
  flawless: 一步都沒浪費：沒有更短的解法了。
  unwinnable: 不是哪一步的錯，這個牌局本來就無解。
  unproven: 電腦無法證實其中哪一步是失誤。

retry:
  title: 從第{number}步重試
  free: 這不列入成績，您原本的遊戲會保留。
  wonAtPar: 以標準步數過關
  before: 原本那局，您從這裡起走了{count, number}步。
  saved: 比原本少了{count, number}步。
  rescued: 您把原本沒贏的一局救回來了。

puzzle:
  number: 殘局 {number}
  winIn: '{count, number}步過關'
  free: 移到目標牌堆不算步數。
  right: 走對了，還剩{count, number}步。
  wasted: 不是這步：這樣要多走{count, number}步。
  lost: 不是這步：這樣會輸。
  takeBack: 退回一步
  solved: 解開了
  count: 解開的殘局
  next: 下一題
  own: 來自您的遊戲（{count, number}）
  ownTitle: 您的牌局 {deal}，第{number}步
  ownTask: 找出最好的一步
  ownText: 您曾在這裡走錯。走對一步就能解開。
  helped: 用了提示，所以不列入成績。
  later: 這題之後還會出現，到時再試著一次走對。

run:
  rules: 殘局一題比一題難。沒有提示，不能復原，錯三題就結束。
  missed: 沒解開
  wrong: 走了這步，就達不到目標了。
  over: 闖關結束
  record: 這是您的最佳成績。
  solved: 解開
  misses: 失誤
  best: 最佳成績
  hardness: 難度
  answer: 看解答
  again: 重新闖關

ladder:
  title: 天梯
  rung: 階數
  onRung: 第{number}階
  game: 天梯第{number}階
  cells: '{count, number}個暫存格'
  rules: 不能復原，沒有提示。每局都有解，輸一局就降一階。
  toClimb: 再連贏{count, number}局就升一階。
  top: 這是最高的一階，連勝會繼續累計。
  won: 贏了。{onward}
  climbed: 升到第{number}階，暫存格少一個。
  lost: 輸了。您目前在第{number}階。回顧裡看得到怎麼贏。
  fell: 輸了，降到第{number}階。回顧裡看得到怎麼贏。
  contested: 這局在兩個瀏覽器裡都玩過。以先走的為準，所以從這裡繼續。
  run: 連勝
  bestRun: 最高紀錄
  giveUp: 認輸
  giveUpTitle: 這局要認輸嗎？
  giveUpText: 這局會算輸，您會降到第{number}階。
  next: 下一局

modes:
  title: 更多玩法
  ladderText: 格子更少，不能復原
  run: 殘局闖關
  runText: 錯三題為止

share:
  action: 分享
  hint: 複製您的成績和一句戰帖，不會洩漏解法
  result: Eight Off：{moves}，時間 {time}
  challenge: 你能用不到{count, number}步過關嗎？
  toBeat: 目標：少於{count, number}步
  beaten: 您打破了{count, number}步的成績。
  matched: 您追平了{count, number}步的成績。
  best: 您在這個牌局的最佳成績：{count, number}步
  neverWon: 您玩過這個牌局，但還沒贏過。
  challengeAtPar: 你也能用{count, number}步過關嗎？
  toMatch: 目標：追平{count, number}步
  helped: 您靠協助達到{count, number}步，所以不算數。

history:
  title: 歷史紀錄
  open: 歷史紀錄與趨勢
  games: 遊戲
  count: '{count, number}局'
  reading: 正在讀取較早的遊戲…
  date: 日期
  deal: 牌局
  name: 名稱
  level: 難度
  result: 結果
  overPar: 超過標準
  seconds: 秒數
  actions: 動作
  all: 全部
  kind: 遊戲類型
  regular: 一般
  review: 回顧
  replay: 重玩
  noMoves: 未保留步驟
  noMatch: 沒有符合篩選條件的遊戲。
  notKept: 這個瀏覽器的歷史紀錄裡沒有那一局。
  unreadable: 有幾局無法讀取，所以沒有列出。
  export: 匯出 CSV
  separator: 分隔符號
  comma: 以逗號分隔
  semicolon: 以分號分隔
  separatorHelp: 如果試算表把內容全擠在同一欄，請改選另一種。
  trends: 趨勢
  overall: 整體
  byLevel: 依難度
  table: 表格
  hour: 每小時
  day: 每天
  week: 每週
  month: 每月
  year: 每年
  winRateNote: 一般遊戲
  overParNote: 未用協助獲勝的一般遊戲
  trend: '{series}：從{first}（{from}）到{last}（{to}）。'
  noTrend: 還沒有這類遊戲。
  emptyText: 您贏的或放棄的每一局都會列在這裡，隨時可以回顧。

mistakes:
  title: 最吃虧的失誤
  reviewed: 最近回顧的局數：{count, number}
  lost: 輸了{count, number}局
  puzzles: 殘局（{count, number}）
  later: 之後還有
  foundation: 該收的牌沒收
  idle: 沒有幫助的一步
  missedBuild: 能接牌卻用暫存格
  emptyColumn: 清空一欄卻沒有K
  lastCell: 佔掉最後一個暫存格
  buried: 壓住需要的牌
  cell: 暫存格放錯牌
  build: 接錯牌
  king: 移錯K

reason:
  foundation: 移到目標牌堆不算步數，而且一定安全。
  free: 這樣能露出{card}，馬上就能收走。
  dig: 這是為了挖出{card}，{moves, number}步後就能收走。
  landing: 這樣{moves, number}步後，{card}就能接到{onto}上。
  column: 這樣{moves, number}步後，就能空出一欄給{card}。
  cell: 這樣能空出暫存格來挖{card}，{moves, number}步後就能收走。
  win: 這樣走，{count, number}步就能過關。

stats:
  played: 已玩
  won: 獲勝
  winRate: 勝率
  streak: 連勝
  bestStreak: 最長連勝
  bestTime: 最快時間
  averageTime: 平均時間
  fewestMoves: 最少步數
  winsAtPar: 標準步數過關
  overPar: 平均超過標準
  dailyStreak: 連續天數
  bestDailyStreak: 最長連續天數
  recentSummary: 最近的遊戲：{won, number}勝{lost, number}敗
  resultWon: 勝
  resultHelped: 靠協助獲勝
  resultLost: 敗
  emptyTitle: 還沒有玩完的遊戲
  emptyText: 開個新分頁走幾步吧。您的勝場和連勝都會記在這裡。
  onlyDailies: 這些數字只計算一般遊戲。每日牌局請看月曆。
  unreadable: 瀏覽器無法讀取您的統計資料。
  corrupt: 有些成績無法讀取。資料仍然保留著，可以用備份或同步還原。
  newer: 您的成績是新版擴充功能儲存的，更新後就看得到。
  tabResults: 成績
  tabDaily: 每日
  tabBackup: 備份
  whatCounts: 靠協助贏的局會算進平均時間，但不列入最快時間、最少步數和標準步數的統計。
  unhelpedStreak: 無協助連勝
  bestUnhelpedStreak: 無協助最長連勝

calendar:
  previous: 上個月
  next: 下個月
  todayDone: 今日牌局已過關。
  todayOpen: 今日牌局還沒過關。
  play: 去玩
  solved: 已過關
  late: 事後過關
  day: '{date}：{state}'

rest:
  title: 休息日
  help: 休息日沒玩不會中斷連續天數，過關了照樣算。
  day: 休息日
  offer: 把{days}設為休息日，連續天數就會回到{count, number}天。
  accept: 恢復連續天數
  decline: 不用了，謝謝

sync:
  unavailable: 這個瀏覽器目前無法同步。遊戲已存在這裡，稍後會再試。
  quota: 瀏覽器的同步空間已滿或忙碌中。遊戲已存在這裡，稍後會再試。
  failed: 同步失敗。遊戲已存在這裡，稍後會再試。
  newer: 另一部裝置用的是新版本。請更新這一部，才看得到它所有的遊戲。

syncPage:
  title: 同步
  browser: 瀏覽器內建的同步
  reaches: 開啟擴充功能同步後，您的統計、遊戲、設定、連結和最近的歷史紀錄，都會帶到您其他電腦上的 {browser}。
  reachesNot: 它無法同步到別種瀏覽器，這個頁面也看不出它是否已開啟。
  uninstall: 解除安裝會清除這裡的遊戲紀錄；在 Chrome 上，每部同步電腦裡的遊戲紀錄也會一併清除。請先儲存備份，或開啟同步並收好同步碼。
  backup: 儲存備份
  received: 上次收到：{time}
  nothingReceived: 還沒收到任何資料
  devices: 您的瀏覽器
  noDevices: 還沒有其他瀏覽器的消息。
  thisOne: 這個瀏覽器
  played: 上次玩：{time}
  notPlayed: 還沒玩過
  rename: 重新命名「{name}」

join:
  title: 這些是您的遊戲嗎？
  games: 找到的局數：{games, number}
  browsers: 來自：{names}
  text: 這個瀏覽器裡沒有這些遊戲。加入後會和這裡的遊戲合併，無法再分開。如果是別人的，請取消。
  confirm: 是，合併

syncCode:
  title: 在每個瀏覽器玩同一局
  titleOn: 已用同步碼開啟同步
  where: 您的遊戲、連結和設定會先在這部裝置上加密，再傳到幾部公開的伺服器，那裡沒有人看得到內容。和一般網站一樣，這些伺服器看得到您的網路位址。
  first: 1. 在第一個瀏覽器取得同步碼
  make: 同步我的瀏覽器
  second: 2. 在其他每個瀏覽器輸入這組同步碼
  join: 加入
  next: 請在另一個瀏覽器開啟這個頁面，輸入這組同步碼：
  copy: 複製同步碼
  save: 存成檔案
  fileText: 這是您的「Eight Off 新分頁」同步碼。在任何瀏覽器的「同步」頁面輸入，就能取得您的遊戲。
  holder: 請勿告訴別人：有同步碼的人都能查看和更改您的進度。重新安裝後，可以用它找回遊戲。
  show: 顯示同步碼
  current: 確認存有這個瀏覽器最新資料的伺服器：{count, number}部，共{all, number}部
  sending: 還在傳送。歷史紀錄較多時，會趁瀏覽器開著時分批傳送。
  working: 正在連線到伺服器…
  change: 更換同步碼
  changeTitle: 要更換同步碼嗎？
  changeText: 更換後，遺失的裝置就收不到新資料，同時會請伺服器刪除舊資料。這裡的遊戲會保留。您的其他瀏覽器都得輸入新的同步碼。
  leave: 停止同步
  leaveText: 所有資料都會留在這個瀏覽器。
  noArchive: 這些伺服器由志工維護，不保證長期保存，所以請偶爾儲存備份。歷史紀錄中至少最近的{games, number}局會傳過去。
  toWebdav: 使用 WebDAV
  heard: 上次聯繫：{time}

codeProblem:
  noCode: 請輸入第一個瀏覽器顯示的同步碼。
  shortCode: 太短了。同步碼共有32個英文字母和數字。
  mistyped: 輸入有誤，或這不是同步碼。請和第一個瀏覽器上的核對。
  severalCodes: 這段文字裡不只一組同步碼，請只輸入要用的那一組。
  longText: 這段文字太長，請只輸入同步碼。
  noData: 同步碼正確，但伺服器上還沒有資料。請在產生它的瀏覽器開一個新分頁，稍等一下再試。
  codeChanged: 同步碼已在另一個瀏覽器更換，請輸入那邊的新同步碼。這裡的遊戲不受影響。
  password: 這個瀏覽器儲存的同步碼已損毀，請重新輸入。這裡的遊戲不受影響。
  permission: 瀏覽器傳送這些資料的權限遭到拒絕或收回。請允許後再同步。
  clock: 這部電腦的時鐘不準，所以伺服器不收資料。請設定好日期、時間和時區再試一次。
  unreachable: 所有伺服器都連不上。可能是沒有網路，或被防火牆擋住。您可以改用備份或 WebDAV 轉移遊戲。
  refused: 目前沒有伺服器接受這個瀏覽器的資料，稍後會再試。您可以改用備份或 WebDAV 轉移遊戲。

relayList:
  title: 進階
  help: 伺服器（Nostr 中繼站），一行一個。您的各個瀏覽器至少要有一個相同。
  save: 儲存清單
  reset: 還原成預設清單
  notRelay: 「{word}」不是中繼站的位址。格式應該像 wss://relay.example.com。
  insecureRelay: 「{word}」的連線沒有加密。請使用 wss:// 開頭的位址。
  manyRelays: 清單最多只能有{most, number}部伺服器。

relayState:
  current: 已有最新資料
  waiting: 尚未回應
  sending: 傳送中
  unreachable: 無法連線
  busy: 要求稍候
  clock: 表示時鐘不準
  refused: 不接受資料

webdav:
  title: 您的 WebDAV 資料夾
  intro: 用 Nextcloud、NAS 或 WebDAV 主機上的一個資料夾，就能在 Chrome、Edge 和 Firefox 之間同步所有資料，包括完整的歷史紀錄。每個瀏覽器連線一次就好。
  address: 資料夾或 Nextcloud 的網址
  user: 使用者名稱
  password: 應用程式密碼
  passwordStays: 密碼只會存在這個瀏覽器。
  copies: 清除歷史紀錄時，WebDAV 資料夾裡的也會清除。不過 Nextcloud 這類伺服器會在垃圾桶和檔案的舊版本裡留下副本，直到您去那裡刪除。
  connect: 連線
  working: 正在連線到伺服器…
  syncNow: 立即同步
  disconnect: 中斷連線
  allow: 允許存取
  open: 開啟網址
  reached: 上次連線：{time}
  retry: 下次嘗試：{time}

webdavProblem:
  address: 這不是網址。格式應該像 https://cloud.example.com。
  insecure: 請使用 https 網址。用 http 的話，別人可能看到您的密碼。
  loginInAddress: 請把使用者名稱和密碼從網址中拿掉，填到各自的欄位。
  userName: 使用者名稱不能有冒號。
  permission: 瀏覽器連到這部伺服器的權限遭到拒絕或收回。請允許後再同步。
  password: 使用者名稱或密碼錯誤。重新輸入之前不會再嘗試。
  loginKind: 伺服器不接受這種登入方式（Basic 驗證）。請使用應用程式密碼，或到伺服器上開啟。
  unreadable: 伺服器列出了資料夾裡的檔案，但不讓這位使用者全部讀取。請在伺服器上允許下載。
  shares: 這個網址只會列出資料夾，不能存檔。請加上一個您可以寫入的資料夾名稱。
  payment: 服務業者要求付費。請確認您的方案包含 WebDAV，而且還沒到期。
  downloadRedirect: 伺服器把下載轉到另一部主機，這個瀏覽器無法從那裡讀取。請設定成由伺服器自己提供檔案（通常稱為 proxy）。
  forbidden: 伺服器不讓這位使用者存取資料夾。請檢查網址和權限。
  notWebdav: 這是網頁，不是 WebDAV 資料夾。請到伺服器的設定裡查詢 WebDAV 網址。
  redirect: 伺服器轉到了另一個網址。如果您信任那個網址，請改用它連線。
  certificateOrAway: 伺服器的憑證不受信任，或是連不上伺服器。開啟網址，瀏覽器就會告訴您是哪一種。
  unreachable: 連不上伺服器。請檢查網路和網址。
  timeout: 伺服器太久沒有回應，請稍後再試。
  readOnly: 這個資料夾是唯讀的。請允許寫入，或另選一個。
  full: 伺服器滿了，請清出一些空間。
  uploadLimit: 伺服器因檔案太大而拒收。請調高上傳限制。
  hugeReply: 伺服器的回應太大，請另選一個資料夾。
  busy: 伺服器忙碌中，請稍後再試。
  serverError: 伺服器回報錯誤，請稍後再試。
  notKept: 伺服器沒有照原樣保存檔案。請檢查伺服器，或另選一個資料夾。

backup:
  exportText: 備份可以把成績、遊戲和設定帶到另一個瀏覽器。解除安裝會清除這裡的遊戲紀錄；在 Chrome 上，每部同步電腦裡的遊戲紀錄也會一併清除。請先儲存備份，或開啟同步並收好同步碼。
  saveFile: 儲存檔案
  copyCode: 複製備份碼
  code: 備份碼
  field: 貼上備份碼
  check: 檢查備份碼
  chooseFile: 選擇檔案
  previewTitle: 這份備份會新增：
  nothingNew: 這份備份的內容，這裡都已經有了。
  addPlayed: 已玩局數
  addWon: 獲勝局數
  addDailies: 過關的每日牌局
  addGames: 進行中的遊戲
  addSettings: 設定
  addHistory: 含步驟的遊戲
  addLinks: 連結
  addPuzzles: 殘局
  asks: 這裡已經有一局正在進行。牌桌上會問您要保留哪一局。
  partial: 這段文字裡的另一份備份無法讀取，已略過。
  resetHistory: 一併清除遊戲的歷史紀錄和步驟
  import: 匯入
  checking: 正在檢查備份…
  importing: 正在匯入備份…
  imported: 備份已匯入。
  empty: 沒有可匯入的內容。請貼上備份碼或選擇檔案。
  tooLarge: 內容太大，不可能是備份。上限是 {size}。
  truncated: 這份備份不完整。請全部複製後再試一次。
  damaged: 這份備份已損毀，無法讀取。
  foreign: 這不是 Eight Off 的備份。
  newer: 這份備份來自新版本，請先更新擴充功能。
  failed: 瀏覽器儲存時出錯，沒有做任何變更。
  reset: 重設統計
  resetTitle: 要重設所有統計嗎？
  resetText: 成績、連勝、天梯和過關的每日牌局都會歸零，同步的裝置也一樣。可以用備份還原。
  resetBackup: 先儲存備份
  resetConfirm: 重設
  resetDone: 統計已重設。
  pageTitle: 備份與還原
  pageText: 要還原，請按「選擇檔案」並挑選您的備份。變更之前，會先讓您看到將新增的內容。
  saving: 備份已交給瀏覽器下載。如果瀏覽器詢問要存在哪裡，請選好再關閉這個分頁。
  importedAsks: 備份已匯入。牌桌上有兩局，請到那裡選擇要保留哪一局。
  eraseDone: 統計已重設，歷史紀錄也已清除。
  addLadder: 天梯局數

popup:
  continue: 繼續
  progress: '{count, number}步 · {time}'
  untouched: 可以開始了
  finished: 已獲勝
  practice: 練習
  choice: 有兩局等您選擇

settings:
  language: 語言
  browserLanguage: 自動（{name}）
  theme: 主題
  system: 系統
  light: 淺色
  dark: 深色
  table: 牌桌
  felt: 絨布綠
  ocean: 海洋藍
  plum: 梅子紫
  clay: 陶土棕
  slate: 石板灰
  speed: 動畫
  'off': 關閉
  slow: 慢
  normal: 正常
  fast: 快
  fourColour: 四色牌
  leftHanded: 左手版面
  ease: 視力與操作輔助
  largePrint: 大字牌面
  clickToPlace: 點一下拿起，再點一下放下
  play: 遊戲
  autoplay: 自動把牌移到目標牌堆
  hideTimer: 隱藏計時器
  sounds: 輕柔音效
  liveVerdict: 顯示這局是否還有解
  shortcuts: 單鍵快速鍵
  badge: 在工具列圖示上顯示連勝
  cover: 遮住新分頁的遊戲
  coverFooter: Chrome 新分頁底部的橫列會顯示遊戲名稱，遮住遊戲時也一樣。在橫列上按右鍵就能隱藏。
  newTab: 新分頁
  opensWith: 開新分頁時顯示
  game: 我的遊戲
  daily: 今日牌局
  puzzle: 殘局
  start: 時鐘和連結
  clock: 時鐘
  auto: 自動
  hours12: 12小時制
  hours24: 24小時制
  links: 連結、書籤和搜尋
  look: 外觀
  streaks: 連續紀錄
  data: 保存您的遊戲

photo:
  title: 您的相片
  choose: 選擇相片
  change: 更換
  working: 準備中…
  remove: 移除
  onTable: 也當作牌桌背景
  help: 相片會顯示在時鐘後面，只存在這部裝置。上限為 {megabytes, number} MB、{megapixels, number} 百萬像素。

photoProblem:
  empty: 這個檔案是空的。
  tooManyBytes: 檔案太大。上限是 {megabytes, number} MB。
  tooManyPixels: 圖片太大。上限是 {megapixels, number} 百萬像素。
  notPicture: 這不是瀏覽器能讀取的圖片。請選擇 JPEG、PNG、WebP 或 AVIF 檔。
  heic: 這張相片是 HEIC 格式，瀏覽器無法讀取。請先另存成 JPEG。
  damaged: 瀏覽器無法讀取這張圖片。檔案可能已損毀或不完整。
  notSaved: 瀏覽器無法儲存相片。磁碟可能滿了。

stall:
  text: 這局已經放了好幾天。
  ask: 還有機會贏嗎？

links:
  title: 連結
  andSearch: 連結和搜尋
  addYours: 加入您的連結
  edit: 編輯連結
  more: 更多連結
  all: 全部顯示
  none: 把每天都會逛的網站放在這裡，點一下就到。
  address: 網址
  name: 名稱（選填）
  add: 新增
  save: 儲存
  undo: 復原
  change: 編輯「{name}」
  remove: 移除「{name}」
  move: 移動「{name}」
  moveHelp: 要調整順序，請拖曳把手，或選取把手後按方向鍵。
  added: 已新增「{name}」。
  addedSeveral: 已新增{total, number}個連結。
  saved: 已儲存「{name}」。
  removed: 已移除「{name}」。
  moved: 「{name}」現在排第{place}個，共{total}個。
  options: 在新分頁上
  showLinks: 顯示連結
  topSites: 最常造訪
  showTopSites: 最常造訪的網站
  showIcons: 使用瀏覽器裡的網站圖示
  showSearch: 搜尋框
  symbol: 文字或表情符號
  dropHelp: 您也可以貼上一串網址，或把連結拖曳到頁面上。
  leftOut: 有{total, number}個未新增。
  offerIcons: 要顯示各網站自己的圖示嗎？瀏覽器已經有您造訪過的網站圖示，不必下載。
  useIcons: 顯示圖示
  keepLetters: 保留文字
  privacy: 您的連結會同步。書籤、最常造訪的網站和圖示只留在這個瀏覽器，瀏覽器會先徵求您同意。
  denied: 瀏覽器沒有給予權限。
  hide: 隱藏「{name}」
  unhide: 重新顯示隱藏的網站
  search: 搜尋
  browserTab: 瀏覽器的新分頁

linkRefusal:
  empty: 請輸入網址，例如 example.com。
  scheme: 只有 http 和 https 網址能當作連結。
  malformed: 這不是網址。格式應該像 example.com 或 https://example.com/page。
  noEnding: 這個網址少了結尾，請像 example.com 那樣補上。如果是您自己網路裡的電腦，請以 http:// 開頭。
  several: 這裡只能輸入一個網址。要新增多個，請用最上面的欄位。
  password: 網址裡請不要放使用者名稱和密碼，因為連結會同步，也會存進備份。
  tooLong: 網址最多{length, number}個字元。
  duplicate: 您已經有這個網址的連結了。
  tooMany: 最多只能放{total, number}個連結，請先移除一個。
  noRoom: 網址加起來太長，無法同步。請縮短或移除一個較長的。
  symbol: 圖格上只放得下兩個字或一個表情符號。
  longList: 這段文字太長。清單最多{length, number}個字元。

bookmarks:
  title: 書籤
  bar: 書籤列
  choose: 要顯示的資料夾
  more: 更多
  unnamed: 未命名的資料夾
  leave: 從「{name}」返回
  empty: 這個資料夾裡沒有網頁。
  gone: 您選的資料夾已經不在了，所以改為顯示書籤列。
  leftOut: 只會讀取書籤，絕不更動。只顯示網頁，不顯示書籤小程式、檔案或瀏覽器內建頁面。

keys:
  title: 按鍵
  cards: 紙牌
  game: 遊戲
  arrows: 在牌之間移動
  enter: 出這張牌
  space: 拿起或放下一張牌
  escape: 放回原位
  columns: 從某一欄出牌，或放到該欄
  cells: 從某個暫存格出牌，或放進該格
  toCell: 把牌移到暫存格
  needed: 顯示目標牌堆需要的牌
  cover: 遮住或顯示所有新分頁的遊戲
  list: 列出按鍵
  nameEnter: Enter
  nameSpace: 空白鍵
  nameEscape: Esc
  nameShift: Shift
  nameControl: Ctrl
  layout: 數字鍵依它在鍵盤上的位置作用，與鍵盤配置無關。

guide:
  dealTitle: 發牌
  dealText: 52張牌全部正面朝上。八欄各六張，剩下四張放在八個暫存格的其中四格。沒有蓋著的牌，所以只要多想幾步，幾乎每局都能贏。
  goalTitle: 目標
  goalText: 依花色從A到K，把牌收進四個目標牌堆。移到目標牌堆不算步數，其他每移一次算一步。標準步數是這局過關所需的最少步數。
  buildTitle: 同花色往下排
  buildText: 一張牌只能接在同花色、剛好大一號的那張牌上。
  cellTitle: 暫存格和空欄
  cellText: 一個暫存格可放任何一張牌。空欄只能放K，或由K帶頭的連牌。
  runTitle: 移動連牌
  runText: 連牌的張數不超過空的暫存格數加一，就能一次移動。有兩個空的暫存格，就能移三張。空欄不會增加張數。
  freecellTitle: 如果您玩過新接龍
  freecellText: 暫存格有八個而不是四個，但一開始有一半放著牌。接牌要同花色，不是紅黑交錯，而且空欄只能放K。
  strategyTitle: 訣竅
  strategyAces: 先挖A。從小牌壓得最淺的那幾欄下手。
  strategyRuns: 多排連牌。接在同花色上的牌不佔暫存格。
  strategyCells: 暫存格盡量空著。放牌進去之前，先想好它要怎麼出來。
  strategyColumns: 別急著清空整欄。沒有K可以移，空欄一點用也沒有。
