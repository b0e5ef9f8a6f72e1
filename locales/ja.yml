language:
  name: 日本語
  direction: ltr
  digits: latn
  serves: []
  folders: [ja]
  truthWords: [true, false]

extension:
  name: Eight Off – 新しいタブ
  description: 新しいタブを開くたびに、ソリティア「Eight Off」を。日替わりの問題、クリアへ導くヒント、端末間で引き継げる連勝記録つき。

listing:
  purpose: 新しいタブのページ。ソリティア「Eight Off」と、自分のリンクを表示します。
  description: |
    新しいタブを開くと、Eight Off のゲームが前回のまま待っています。そばには自分のリンクも並びます。1、2手進めたら、いつもの作業に戻りましょう。

    Eight Off はフリーセルの仲間です。カードはすべて表向きで、セルは8つ、列は同じマークで重ねます。2分ほどのレッスンで遊び方がわかります。

    - ランダムに配るゲームはすべてクリアできます。連続記録のつくデイリーもあります。
    - 終わったゲームを振り返り、どの手で何手損をしたかを確かめて、その局面からやり直せます。
    - 短いパズル、理由を教えてくれるヒント、すべてのゲームの履歴があります。
    - 腕試しには、セルがだんだん減るラダーと、だんだん難しくなるパズルランがあります。
    - ブックマークや自分の写真を表示でき、大きな文字と30の言語に対応しています。
    - キーひとつで、時刻とリンクだけのシンプルなスタートページになります。
    - 進み具合はブラウザの同期で引き継がれます。Chrome と Firefox の間では、コードひとつか、自分の WebDAV フォルダを使えます。

    広告、アカウント、トラッキングはありません。オフラインでも動きます。

glossary:
  # Card terms checked against Aisleriot, KPatience and Simple Solitaire Collection.
  solitaire: ソリティア
  deal: ゲーム
  game: ゲーム
  move: 手
  suit: マーク
  column: 列
  cell: セル
  foundation: 組札
  run: 連番
  par: パー
  daily: デイリー
  streak: 連続記録
  hint: ヒント
  review: 振り返り
  puzzle: パズル
  ladder: ラダー
  rung: ステージ

page:
  title: Eight Off
  blankTitle: 新しいタブ
  uncover: 戻る
  close: 閉じる
  cancel: キャンセル
  dismiss: 閉じる
  copied: コピーしました
  copyFailed: コピーできません
  play: Eight Off をプレイ

rank:
  ace: エース
  two: '2'
  three: '3'
  four: '4'
  five: '5'
  six: '6'
  seven: '7'
  eight: '8'
  nine: '9'
  ten: '10'
  jack: ジャック
  queen: クイーン
  king: キング

suit:
  clubs: クラブ
  diamonds: ダイヤ
  hearts: ハート
  spades: スペード

board:
  label: Eight Offのテーブル
  keysHelp: 矢印キーでカードを選び、Enterキーで動かし、スペースキーで持ち上げます。
  keysList: 疑問符キーでキーの一覧を表示します。
  card: '{suit}の{rank}'
  column: 列{number}
  cell: セル{number}
  foundation: '{suit}の組札'
  cardAt: '{card}、{pile}'
  cardUnder: '{card}、{pile}、上に{count, number}枚'
  emptyPile: '{pile}、空き'

say:
  move: '{card}を{pile}へ。'
  autoplay: さらに{count, number}枚が組札に移動しました。
  undo: 1手戻しました。
  redo: 1手進めました。
  restart: ゲームの最初に戻りました。
  deal: ゲーム{deal}を配りました。
  pickedUp: '{card}を持ち上げました。置く場所を選んでスペースキーを押してください。'
  chosen: '{card}を持ちました。置く場所を選んでください。'
  putBack: 元の場所に戻しました。
  needed: 次に必要なカード：{cards}。
  won: '{count, number}手でクリアしました。'

refusal:
  onFoundation: 組札のカードは「戻す」以外では動かせません。
  buried: 上にカードがあります。まとめて動かせるのは同じマークの連番だけです。
  samePile: カードはすでにそこにあります。
  cellTaken: セルに置けるのは1枚だけです。
  oneCardOnly: そこには1枚ずつしか置けません。
  kingOnly: 空の列に置けるのは、キングかキングから始まる連番だけです。
  wrongSuit: そこは別のマークの組札です。
  aceOnTop: エースの上には重ねられません。
  cellsFull: 移動先がなく、セルもすべて埋まっています。
  nowhere: まだ置ける場所がありません。
  foundationNeeds: その組札に次に置けるのは{card}です。
  columnNeeds: 列は同じマークで降順に重ねます。そこに置けるのは{card}だけです。
  tooLong: '{cards, number}枚動かすには空きセルが{count, number}個必要です（現在{empty, number}個）。'

notice:
  stuck: 動かせるカードがありません。
  stale: 別の場所でゲームが進んでいたため、直前の手は反映されませんでした。これが最新の局面です。
  hint: ヒント：{card}を{pile}へ。{reason}もう一度「ヒント」を押すと動かします。
  lost: この局面からはクリアできません。
  noHint: この局面のヒントは見つかりませんでした。
  rewound: 敗着は{number}手目（{card}を{pile}へ）でした。ここからならまだクリアできます。
  unwinnableDeal: このゲームはクリア不可能です。やめても負けにはなりません。
  practice: 練習：この再挑戦はプレイ数や連勝に数えません。
  gaveUp: 新しいゲームです。前のゲームを振り返りますか？
  restarted: 最初に戻りました。「進める」で手を復元できます。
  alreadyWon: 勝利は記録済みです。ここからの手は練習になります。
  makingPuzzle: パズルを作成中…
  winnable: このゲームはまだクリアできます。
  unfinishedDaily: このデイリーはまだ途中です。今日の分は「デイリー」から開けます。
  confirmCell: カードを持ちました。空のセルを選んでください。もう一度カードを選ぶと戻します。
  confirmLast: この手の後は動かせるカードがなくなります。それでも指す場合は、印の場所を選んでください。
  noDeal: ゲームを用意できませんでした。もう一度お試しください。
  badDate: このリンクの日付は正しくありません。

verdict:
  winnable: クリア可能
  unwinnable: クリア不可
  unknown: 不明

problem:
  failed: 直前の変更を保存できませんでした。プレイは続けられます。次の手でもう一度保存を試みます。
  corrupt: 保存されたゲームを読み込めませんでした。そのデータは別に保管し、新しいゲームを配りました。同期されたコピーがあれば、元のゲームに戻ります。
  newer: この拡張機能の新しいバージョンのデータがあります。そのデータを守るため、更新するまで変更は保存されません。

tip:
  focus: Escかテーブルのクリックでアドレスバーを離れると、キー操作ができます（一覧は「?」）。
  needed: 組札をクリックすると次のカードの位置がわかります。困ったら「ヒント」をどうぞ。
  next: 次へ
  done: OK
  goal: 全カードを4つの組札へ、マークごとにAからKまで積みます。クリックかドラッグで動かします。
  lesson: 2分で学ぶ

action:
  toolbar: ゲームの操作
  undo: 戻す
  redo: 進める
  hint: ヒント
  restart: 最初から
  newGame: 新規ゲーム
  daily: デイリー
  statistics: 成績
  guide: 遊び方
  settings: 設定
  finish: 自動で完成
  rewind: クリア可能な局面まで戻る
  withKey: '{action}（{key}）'
  puzzle: パズル
  review: 振り返り

figure:
  moves: 手数
  par: パー
  bestFound: 暫定最短
  time: タイム
  streak: 連続

level:
  any: すべて
  easy: 初級
  medium: 中級
  hard: 上級

deal:
  number: ゲーム {deal}
  daily: デイリー {date}
  title: ゲームを選ぶ
  current: プレイ中
  copy: 番号をコピー
  field: ゲームの番号または名前
  fieldHelp: 好きな言葉を入力できます。同じ言葉なら、誰でも同じ配置になります。
  play: プレイ
  level: ランダムに配るときの難易度
  random: ランダムに配る
  empty: ゲームの番号か名前を入力してください。
  range: 番号は1から{max, number}までの整数で入力してください。
  tooLong: 名前は{max, number}文字以内で入力してください。
  readsName: 番号ではなく名前として読み取ります。同じ名前なら、誰でも同じ配置になります。

leave:
  title: このゲームをやめますか？
  unseen: いま表示されているものではなく、自分のゲーム（{deal}）のことです。
  loss: 負けとして記録されます。
  streak: 負けとして記録され、連勝は{count, number}でストップします。
  unwinnable: このゲームはクリア不可能なので、やめても負けにはなりません。
  daily: '{date}のデイリーがまだ途中です。別の日付を開くと、これまでの手は失われます。'
  restartTitle: このゲームを最初からやり直しますか？
  restart: すでにプレイ中のゲームです。最初に戻っても負けにはならず、「進める」で手を復元できます。
  stay: 続ける
  confirm: やめる

offer:
  regular: 別の端末でもプレイしています。どちらのゲームを残しますか？
  daily: 別の端末でもデイリーをプレイしています。どちらのゲームを残しますか？
  mine: この端末のゲーム
  theirs: 別の端末のゲーム
  summary: '{deal}、{count, number}手'

win:
  title: クリア！
  titleAtPar: パーフェクト！
  titleDaily: デイリー達成！
  atPar: これより短い手順はありません。
  overPar: パーより{count, number}手多い結果です。
  overBest: 見つかった最短手順より{count, number}手多い結果です。
  atBest: これより短い手順は見つかっていません。
  helped: 補助ありのため、ベスト記録にはなりません。
  late: 後日のクリアのため、連続記録には数えません。
  replay: もう一度挑戦
  watch: お手本を見る
  copy: 結果をコピー
  today: 今日のデイリー
  back: 元のゲームへ
  result: Eight Off デイリー {date}：{moves}、タイム {time}
  resultMoves: '{count, number}手'
  resultPar: '{moves}（パー{par}）'
  resultBest: '{moves}（暫定最短{par}手）'
  titlePractice: 練習でクリア
  reopened: 成績がリセットされたため、この日は未クリアです。もう一度プレイすると記録されます。
  pin: ブラウザの拡張機能メニューで Eight Off を固定すると、連続記録をワンクリックで確認できます。

aid:
  used: '{aids}を使いました。'
  result: '{result}、{aids}あり'
  column: 使った機能
  none: なし
  hint: 補助
  undo: 手戻し
  verdict: 「クリア可能」の表示

honour:
  first: 初勝利
  time: 新記録：最速タイム
  moves: 新記録：最少手数
  longest: 新記録：最長連続
  wins: '{count, number}連勝'
  days: デイリー{count, number}日連続

watch:
  label: お手本の手順
  progress: '{number} / {total}手'
  previous: 前の手
  next: 次の手
  play: 再生
  pause: 一時停止
  stop: 再生を終了

explain:
  par: パーはクリアに必要な最少手数です。組札への移動は数えません。
  cell: 好きな1枚
  needed: 次に必要
  marked: 印のカードが、組札に次に必要です。

side:
  cell: セル
  again: もう一度

lesson:
  title: レッスン
  start: 2分のレッスンを始める
  step: ステップ {number} / {total}
  skip: レッスンをスキップ
  keys: キーボードでは、矢印キーでカードを選び、Enterで動かします。
  stray: それも可能な手ですが、今は矢印のとおりに動かしましょう。
  foundationTitle: 組札
  foundationText: すべてのカードを4つの組札に積めばクリアです。マークごとに、エースからキングの順に積みます。
  foundationTask: スペードのエースをクリックするか、組札へドラッグしましょう。
  pickTask: スペードのエースをクリックしてから、組札をクリックしましょう。
  cellTitle: セル
  cellText: 8つのセルには、好きなカードを1枚ずつ置けます。必要なカードを掘り出すのに使います。
  cellTask: ハートの9がエースをふさいでいます。セルへ動かしましょう。
  buildTitle: 同じマークで重ねる
  buildText: 列では、同じマークで1つ大きいカードの上にだけ置けます。セルの節約になります。
  buildTask: ハートの7をハートの8に重ねましょう。
  kingTitle: キング
  kingText: 掘り出したカードが組札に上がり、列が1つ空きました。空の列に置けるのはキングだけです。
  kingTask: スペードのキングを空の列へ動かしましょう。
  runTitle: 連番
  runText: 同じマークの連番は1手でまとめて動かせます。動かせるのは「空きセルの数＋1枚」までです。
  runTask: スペードのクイーンをキングに重ねましょう。ジャックと10も一緒に動きます。
  parTitle: パー
  parText: パーはクリアに必要な最少手数です。組札への移動は数えません。「戻す」と「ヒント」はいつでも使えます。
  parTask: 今度は自力で。3のカードを掘り出して、2手でクリアしましょう。
  doneTitle: これでルールは完璧
  doneText: ルールはこれで全部です。自分のゲームに戻りましょう。新しいタブを開くたびに続きから遊べます。
  play: プレイする

review:
  working: 指し手を解析中
  overPar: パーより{count, number}手多い
  lostAt: 敗着は{number}手目
  winnable: まだクリア可能でした
  unwinnable: このゲームはクリア不可能
  unfinished: 解析を完了できませんでした
  moves: このゲームの指し手
  graph: 損した手数
  move: '{number}手目'
  end: 終局
  best: 最善手
  wasted: '{count, number}手の損'
  lost: 敗着
  afterLoss: すでにクリア不可能
  unknown: 未解析
  unproven: '{verdict}（未証明）'
  played: あなたの手
  better: より良い手
  wayOn: 続きの手
  watch: ここからの最善手順を見る
  nextMistake: 次のミス
  retry: ここから再挑戦
  back: 振り返りに戻る
  resume: 再挑戦を続ける

takeaway:
  title: まとめ
  foundation: '{number}手目は、組札に上げられる{card}を別の場所へ動かしました。'
  idle: '{number}手目は{card}を横に移しただけで、何も開きませんでした。'
  missedBuild: '{number}手目は、列に重ねる手があるのに{card}でセルを埋めました。'
  emptyColumn: '{number}手目は、置けるキングがないのに列を空けました。'
  lastCell: '{number}手目は、最後の空きセルを{card}で埋めました。'
  buried: '{number}手目は、組札に次に必要な{needed}のある列に{card}を重ねました。'
  cell: '{number}手目は{card}をセルに置きました。'
  build: '{number}手目は{card}を別のカードに重ねました。'
  king: '{number}手目は空いた列に{card}を置きました。'
  wasted: これで{count, number}手の損です。{card}を{pile}へ動かすほうがよい手でした。
  lost: これが敗着で、{card}を{pile}へ動かせばまだクリア可能でした。
  onCourse: ここまでむだな手はなく、あと{count, number}手でクリアできるところでした。
  flawless: むだな手はありません。これより短い手順はありません。
  unwinnable: このゲームはクリアできないため、どの手のせいでもありません。
  unproven: ミスだと証明できた手はありません。

retry:
  title: '{number}手目から再挑戦'
  free: 記録には残りません。進行中のゲームはそのままです。
  wonAtPar: パーでクリア
  before: 実戦ではここから{count, number}手かかりました。
  saved: 実戦より{count, number}手少ない結果です。
  rescued: 逃したゲームをクリアしました。

puzzle:
  number: パズル{number}
  winIn: '{count, number}手でクリア'
  free: 組札への移動は数えません。
  right: 正解。あと{count, number}手です。
  wasted: その手では{count, number}手多くかかります。
  lost: その手ではクリアできなくなります。
  takeBack: 手を戻す
  solved: 正解
  count: 解いた数
  next: 次のパズル
  own: 自分のゲームから（{count, number}）
  ownTitle: ゲーム{deal}の{number}手目
  ownTask: 最善手を見つけよう
  ownText: 以前ここでミスをしました。1手で正解です。
  helped: ヒントを使ったため、正解数には入りません。
  later: あとでもう一度出題されます。

run:
  rules: 1問ごとに難しくなります。ヒントも手戻しもなく、3回のミスで終了です。
  missed: ミス
  wrong: その手では目標の手数でクリアできません。
  over: 終了です
  record: 自己ベストです。
  solved: 正解数
  misses: ミス
  best: ベスト
  hardness: 難しさ
  answer: 答えを見る
  again: 最初から挑戦

ladder:
  title: ラダー
  rung: ステージ
  onRung: ステージ{number}
  game: ラダー ステージ{number}
  cells: セル{count, number}個
  rules: 「戻す」も「ヒント」も使えません。どのゲームにも勝ち筋があり、負けるとステージが1つ下がります。
  toClimb: あと{count, number}連勝で次のステージです。
  top: 最上位のステージです。連勝はこのまま数え続けます。
  won: クリア。{onward}
  climbed: ステージ{number}に上がり、セルが1つ減ります。
  lost: 負けです。現在はステージ{number}です。振り返りで勝ち筋を確認できます。
  fell: 負けです。ステージ{number}に下がります。振り返りで勝ち筋を確認できます。
  contested: このゲームは2つのブラウザでプレイされました。先に指した手が有効なので、ここから続けます。
  run: 連勝
  bestRun: 最高記録
  giveUp: あきらめる
  giveUpTitle: このゲームをあきらめますか？
  giveUpText: 負けとして数えられ、ステージ{number}に下がります。
  next: 次のゲーム

modes:
  title: ほかの遊び方
  ladderText: セルが減り、戻せません
  run: パズルラン
  runText: 3回ミスするまで

share:
  action: 共有
  hint: ネタバレなしで、成績と挑戦状をコピーします
  result: Eight Off：{moves}、タイム {time}
  challenge: '{count, number}手の記録を破れますか？'
  toBeat: 目標の記録：{count, number}手
  beaten: '{count, number}手の記録を破りました。'
  matched: '{count, number}手の記録に並びました。'
  best: このゲームの自己ベスト：{count, number}手
  neverWon: このゲームは以前プレイしましたが、未クリアです。
  challengeAtPar: '{count, number}手の記録に並べますか？'
  toMatch: 並ぶべき記録：{count, number}手
  helped: '{count, number}手に届きましたが、補助ありのため記録にはなりません。'

history:
  title: 履歴
  open: 履歴と推移
  games: ゲーム一覧
  count: '{count, number}件'
  reading: 過去のゲームを読み込み中…
  date: 日時
  deal: ゲーム
  name: 名前
  level: 難易度
  result: 結果
  overPar: パーとの差
  seconds: 秒
  actions: 操作
  all: すべて
  kind: ゲームの種類
  regular: 通常
  review: 振り返る
  replay: 再挑戦
  noMoves: 手順の記録なし
  noMatch: 条件に合うゲームはありません。
  notKept: そのゲームは、このブラウザの履歴にありません。
  unreadable: 読み込めないゲームがあったため、一部は表示されません。
  export: CSVを書き出す
  separator: 列の区切り
  comma: カンマ区切り
  semicolon: セミコロン区切り
  separatorHelp: 表計算ソフトで1列にまとまってしまうときは、もう一方を選んでください。
  trends: 推移
  overall: 全体
  byLevel: 難易度別
  table: 表
  hour: 1時間ごと
  day: 日ごと
  week: 週ごと
  month: 月ごと
  year: 年ごと
  winRateNote: 通常のゲーム
  overParNote: 補助なしで勝った通常のゲーム
  trend: '{series}：{first}（{from}）から{last}（{to}）。'
  noTrend: 該当するゲームはまだありません。
  emptyText: 勝ったゲームと途中でやめたゲームがここに並び、振り返ることができます。

mistakes:
  title: 損の大きいミス
  reviewed: 最近振り返ったゲーム：{count, number}
  lost: '{count, number}ゲームの負け'
  puzzles: パズル（{count, number}）
  later: あとで再出題
  foundation: 組札への手の見落とし
  idle: 何も開かない手
  missedBuild: 重ねずにセルを使用
  emptyColumn: キングなしで列を空ける
  lastCell: 最後のセルを埋める
  buried: 必要なカードをふさぐ
  cell: セルに置くカードの誤り
  build: 重ねる手の誤り
  king: キングの手の誤り

reason:
  foundation: 組札への移動は手数に数えず、常に安全です。
  free: '{card}が出てきて、すぐ組札に上がります。'
  dig: '{card}を掘り出す手で、{moves, number}手で組札に上がります。'
  landing: '{moves, number}手で{card}を{onto}に重ねられます。'
  column: 列を空けて、{moves, number}手で{card}を置けます。
  cell: セルを空ける手で、{moves, number}手で{card}が組札に上がります。
  win: '{count, number}手でクリアできます。'

stats:
  played: プレイ数
  won: 勝利数
  winRate: 勝率
  streak: 連勝
  bestStreak: 最多連勝
  bestTime: 最速タイム
  averageTime: 平均タイム
  fewestMoves: 最少手数
  winsAtPar: パー達成
  overPar: パーとの平均差
  dailyStreak: 連続日数
  bestDailyStreak: 最長日数
  recentSummary: 最近のゲーム、{won, number}勝{lost, number}敗
  resultWon: 勝ち
  resultHelped: 補助ありの勝ち
  resultLost: 負け
  emptyTitle: まだ成績がありません
  emptyText: 新しいタブを開いて遊んでみましょう。勝利数や連勝がここに記録されます。
  onlyDailies: ここには通常のゲームを記録します。デイリーはカレンダーにあります。
  unreadable: 成績を読み込めませんでした。
  corrupt: 一部の成績を読み込めませんでした。データは残っており、バックアップや同期で復元できる場合があります。
  newer: 成績はこの拡張機能の新しいバージョンで保存されています。表示するには更新してください。
  tabResults: 成績
  tabDaily: デイリー
  tabBackup: バックアップ
  whatCounts: 補助ありの勝ちは平均タイムに含まれますが、最高記録とパーの集計には含まれません。
  unhelpedStreak: 補助なしの連勝
  bestUnhelpedStreak: 補助なしの最多

calendar:
  previous: 前の月
  next: 次の月
  todayDone: 今日のデイリーはクリア済みです。
  todayOpen: 今日のデイリーは未クリアです。
  play: プレイ
  solved: クリア
  late: 後日クリア
  day: '{date}：{state}'

rest:
  title: お休みの曜日
  help: デイリーの連続記録は途切れず、クリアすれば加算されます。
  day: お休み
  offer: '{days}をお休みにすると、デイリーの連続記録が{count, number}日に戻ります。'
  accept: 記録を戻す
  decline: 使わない

sync:
  unavailable: このブラウザでは同期を利用できません。ゲームはこの端末に保存されており、同期は後で再試行します。
  quota: ブラウザの同期ストレージがいっぱいか、混み合っています。ゲームはこの端末に保存されており、同期は後で再試行します。
  failed: 同期に失敗しています。ゲームはこの端末に保存されており、同期は後で再試行します。
  newer: 別の端末で新しいバージョンが使われています。そのゲームをすべて表示するには、この端末でも更新してください。

syncPage:
  title: 同期
  browser: ブラウザの同期
  reaches: 拡張機能の同期がオンなら、成績、ゲーム、設定、リンク、最近の履歴が、ほかのパソコンの {browser} に届きます。
  reachesNot: 別の種類のブラウザには届きません。オンかどうかは、このページからはわかりません。
  uninstall: アンインストールすると、ここのデータが消え、Chrome では同期中のすべてのパソコンからも消えます。先にバックアップを保存するか、同期をオンにして同期コードを控えてください。
  backup: バックアップを保存
  received: 最終受信：{time}
  nothingReceived: まだ何も受信していません
  devices: お使いのブラウザ
  noDevices: ほかのブラウザからの受信はありません。
  thisOne: このブラウザ
  played: 最終プレイ：{time}
  notPlayed: 未プレイ
  rename: '{name} の名前を変更'

join:
  title: これはあなたのゲームですか？
  games: 見つかったゲーム：{games, number}
  browsers: ブラウザ：{names}
  text: どれもこのブラウザにはありません。接続すると、ここのゲームと統合され、元に戻せません。他の人のものならキャンセルしてください。
  confirm: はい、統合する

syncCode:
  title: どのブラウザでも同じゲームを
  titleOn: コードによる同期はオンです
  where: ゲーム、リンク、設定は、この端末で暗号化してからいくつかの公開サーバーに送られるので、サーバー側では誰も読めません。ほかのウェブサイトと同じく、サーバーにはあなたのネットワークアドレスが見えます。
  first: 1. 最初のブラウザでコードを作る
  make: ブラウザを同期する
  second: 2. ほかのブラウザでそのコードを入力する
  join: 接続
  next: もう一方のブラウザでこのページを開き、次のコードを入力してください。
  copy: コードをコピー
  save: ファイルに保存
  fileText: 「Eight Off – 新しいタブ」の同期コードです。どのブラウザでも「同期」ページで入力すると、ゲームを引き継げます。
  holder: 人には教えないでください。コードを持つ人は誰でも、進み具合を読んだり変えたりできます。インストールし直したときは、このコードでゲームが戻ります。
  show: コードを表示
  current: このブラウザの最新データを確認できたサーバー：{all, number} 台中 {count, number} 台
  sending: まだ送信中です。長い履歴は、ブラウザを開いている間に少しずつ送られます。
  working: サーバーに接続しています…
  change: コードを変更
  changeTitle: コードを変更しますか？
  changeText: なくした端末には新しいデータが届かなくなり、サーバーには古いデータの削除を依頼します。ゲームはここに残ります。ほかのブラウザでは新しいコードの入力が必要です。
  leave: 同期をやめる
  leaveText: データはすべてこのブラウザに残ります。
  noArchive: サーバーはボランティアが運営しており、保管庫ではありません。ときどきバックアップを保存してください。履歴は、少なくとも最新の {games, number} ゲームが送られます。
  toWebdav: WebDAV を使う
  heard: 最終通信：{time}

codeProblem:
  noCode: 最初のブラウザに表示されたコードを入力してください。
  shortCode: 短すぎます。コードは英数字 32 文字です。
  mistyped: コードに誤りがあるか、同期コードではありません。最初のブラウザのコードと見比べてください。
  severalCodes: コードが複数含まれています。使うものだけを入力してください。
  longText: 文章が長すぎます。コードだけを入力してください。
  noData: コードは正しいのですが、サーバーにデータがありません。コードを作ったブラウザで新しいタブを開き、少し待ってからもう一度お試しください。
  codeChanged: このコードは別のブラウザで変更されました。そちらの新しいコードを入力してください。ゲームはここに残っています。
  password: このブラウザに保存されたコードが壊れています。もう一度入力してください。ゲームはここに残っています。
  permission: このデータを送るためのブラウザの許可が、拒否されたか取り消されました。同期するには許可してください。
  clock: このパソコンの時計がずれているため、サーバーがデータを受け付けません。日付、時刻、タイムゾーンを合わせて、もう一度お試しください。
  unreachable: どのサーバーにも接続できません。オフラインか、ファイアウォールに遮断されている可能性があります。代わりにバックアップや WebDAV でゲームを移せます。
  refused: 今はどのサーバーもこのブラウザのデータを受け付けません。あとで再試行します。代わりにバックアップや WebDAV でゲームを移せます。

relayList:
  title: 詳細設定
  help: サーバー（Nostr リレー）を1行に1つずつ入力します。各ブラウザに共通のものが少なくとも1つ必要です。
  save: リストを保存
  reset: 標準のリストに戻す
  notRelay: 「{word}」はリレーのアドレスではありません。wss://relay.example.com のような形式にしてください。
  insecureRelay: 「{word}」は接続が暗号化されません。wss:// で始まるアドレスを使ってください。
  manyRelays: リストに入れられるサーバーは {most, number} 台までです。

relayState:
  current: 最新データあり
  waiting: 応答待ち
  sending: 送信中
  unreachable: 接続できません
  busy: 待機を求められています
  clock: 時計のずれを指摘されています
  refused: データを受け付けません

webdav:
  title: WebDAV フォルダ
  intro: Nextcloud、NAS、WebDAV サーバーのフォルダを使うと、全履歴を含むすべてを Chrome、Edge、Firefox の間で同期できます。各ブラウザで一度接続してください。
  address: フォルダまたは Nextcloud のアドレス
  user: ユーザー名
  password: アプリパスワード
  passwordStays: パスワードはこのブラウザにのみ保存されます。
  copies: 履歴を消去すると、WebDAV フォルダからも消えます。ただし Nextcloud などのサーバーでは、ゴミ箱やファイルの以前のバージョンに、そこで削除するまでコピーが残ります。
  connect: 接続
  working: サーバーと通信中…
  syncNow: 今すぐ同期
  disconnect: 接続を解除
  allow: アクセスを許可
  open: アドレスを開く
  reached: 最終通信：{time}
  retry: 次の再試行：{time}

webdavProblem:
  address: アドレスが正しくありません。https://cloud.example.com の形で入力してください。
  insecure: https のアドレスを使ってください。http ではパスワードを読まれるおそれがあります。
  loginInAddress: ユーザー名とパスワードは、アドレスではなく各欄に入力してください。
  userName: ユーザー名にコロンは使えません。
  permission: このサーバーへのアクセス権限が拒否されたか、取り消されました。同期するには許可してください。
  password: ユーザー名かパスワードが違います。入力し直すまで再試行しません。
  loginKind: サーバーがこのログイン方式（Basic 認証）を受け付けません。アプリパスワードを使うか、サーバー側で有効にしてください。
  unreadable: サーバーはファイルの一覧を返しますが、このユーザーには読み取れないファイルがあります。サーバー側でダウンロードを許可してください。
  shares: このアドレスはフォルダの一覧で、ここには保存できません。書き込めるフォルダの名前を付け足してください。
  payment: プロバイダーが支払いを求めています。プランに WebDAV が含まれ、期限が切れていないか確認してください。
  downloadRedirect: サーバーがダウンロードを別のホストへ転送しますが、このブラウザからは読み取れません。サーバー自身がファイルを返す設定（多くは「プロキシ」）にしてください。
  forbidden: フォルダへのアクセスを拒否されました。アドレスと権限を確認してください。
  notWebdav: WebDAV フォルダではなくウェブページです。サーバーの設定で WebDAV のアドレスを確認してください。
  redirect: 別のアドレスにリダイレクトされます。信頼できる場合は、そのアドレスで接続してください。
  certificateOrAway: 証明書が信頼されていないか、サーバーに接続できません。アドレスを開くと、ブラウザに理由が表示されます。
  unreachable: サーバーに接続できません。ネットワークとアドレスを確認してください。
  timeout: サーバーの応答がタイムアウトしました。後でお試しください。
  readOnly: フォルダが読み取り専用です。書き込みを許可するか、別のフォルダを選んでください。
  full: サーバーがいっぱいです。空き容量を増やしてください。
  uploadLimit: ファイルが大きすぎて拒否されました。サーバーのアップロード上限を上げてください。
  hugeReply: サーバーの応答が大きすぎます。別のフォルダを選んでください。
  busy: サーバーが混み合っています。後でお試しください。
  serverError: サーバーでエラーが発生しました。後でお試しください。
  notKept: 書き込んだファイルが正しく保存されません。サーバーを確認するか、別のフォルダを選んでください。

backup:
  exportText: 成績、ゲーム、設定をバックアップで別のブラウザに移せます。アンインストールすると、ここのデータが消え、Chrome では同期中のすべてのパソコンからも消えます。先にバックアップを保存するか、同期をオンにして同期コードを控えてください。
  saveFile: ファイルに保存
  copyCode: コードをコピー
  code: バックアップコード
  field: バックアップコードを貼り付け
  check: コードを確認
  chooseFile: ファイルを選択
  previewTitle: 追加される内容：
  nothingNew: このバックアップに新しいデータはありません。
  addPlayed: プレイ数
  addWon: 勝利数
  addDailies: クリアしたデイリー
  addGames: プレイ中のゲーム
  addSettings: 設定
  addHistory: 手順つきのゲーム
  addLinks: リンク
  addPuzzles: パズル
  asks: ここには進行中のゲームがあります。どちらを残すかはテーブルで選べます。
  partial: このテキスト内の別のバックアップは読み込めないため、除外されます。
  resetHistory: ゲームの履歴と手順も消去する
  import: 読み込む
  checking: バックアップを確認しています…
  importing: バックアップを読み込んでいます…
  imported: バックアップを読み込みました。
  empty: 読み込むデータがありません。コードを貼り付けるか、ファイルを選択してください。
  tooLarge: バックアップとしては大きすぎます。上限は{size}です。
  truncated: バックアップが途中で切れています。全体をコピーして、もう一度お試しください。
  damaged: バックアップが破損しているため、読み込めません。
  foreign: Eight Offのバックアップではありません。
  newer: 新しいバージョンのバックアップです。先に拡張機能を更新してください。
  failed: ブラウザのストレージでエラーが発生しました。何も変更されていません。
  reset: 成績をリセット
  resetTitle: すべての成績をリセットしますか？
  resetText: 成績、連続記録、ラダー、クリアしたデイリーが、同期中の端末も含めてゼロに戻ります。バックアップがあれば復元できます。
  resetBackup: 先にバックアップを保存
  resetConfirm: リセット
  resetDone: 成績をリセットしました。
  pageTitle: バックアップと復元
  pageText: 復元するには「ファイルを選択」を押してバックアップを選びます。変更の前に、追加される内容を確認できます。
  saving: バックアップをブラウザのダウンロードに送りました。保存先を聞かれたら、このタブを閉じる前に指定してください。
  importedAsks: バックアップを読み込みました。2つのゲームがあります。テーブルで残すほうを選んでください。
  eraseDone: 成績をリセットし、履歴を消去しました。
  addLadder: ラダーのゲーム

popup:
  continue: 続ける
  progress: '{count, number}手・{time}'
  untouched: 準備完了
  finished: クリア済み
  practice: 練習
  choice: 残すゲームを選んでください

settings:
  language: 言語
  browserLanguage: 自動（{name}）
  theme: テーマ
  system: システム
  light: ライト
  dark: ダーク
  table: テーブル
  felt: フェルト
  ocean: 海
  plum: プラム
  clay: 赤土
  slate: グレー
  speed: アニメーション
  'off': オフ
  slow: 遅い
  normal: 標準
  fast: 速い
  fourColour: 4色デッキ
  leftHanded: 左利き用の配置
  ease: 見やすさと操作
  largePrint: 大きな文字
  clickToPlace: クリックで持ち、クリックで置く
  play: プレイ
  autoplay: カードを自動で組札に移動
  hideTimer: タイマーを隠す
  sounds: 控えめな効果音
  liveVerdict: まだクリア可能かどうかを表示
  shortcuts: 1キーのショートカット
  badge: ツールバーのアイコンに連勝数を表示
  cover: 新しいタブでゲームを隠す
  coverFooter: ゲームを隠していても、Chrome の新しいタブの下部のバーにはゲーム名が表示されます。バーは右クリックで非表示にできます。
  newTab: 新しいタブ
  opensWith: 新しいタブで開くもの
  game: プレイ中のゲーム
  daily: 今日のデイリー
  puzzle: パズル
  start: 時計とリンク
  clock: 時計
  auto: 自動
  hours12: 12時間
  hours24: 24時間
  links: リンク・ブックマーク・検索
  look: 外観
  streaks: 連続記録
  data: データの保存

photo:
  title: 背景の写真
  choose: 写真を選ぶ
  change: 変更
  working: 準備中…
  remove: 削除
  onTable: カードの背景にも表示
  help: 時計の背景に表示され、この端末だけに保存されます。{megabytes, number} MB、{megapixels, number}メガピクセルまで。

photoProblem:
  empty: ファイルが空です。
  tooManyBytes: ファイルが大きすぎます。上限は{megabytes, number} MBです。
  tooManyPixels: 画像が大きすぎます。上限は{megapixels, number}メガピクセルです。
  notPicture: ブラウザで読める画像ではありません。JPEG、PNG、WebP、AVIF のいずれかを選んでください。
  heic: この写真はブラウザで読めない HEIC 形式です。JPEG で保存し直してください。
  damaged: 画像を読み込めませんでした。ファイルが壊れているか、途中で切れている可能性があります。
  notSaved: 写真を保存できませんでした。ディスクがいっぱいの可能性があります。

stall:
  text: このゲームは数日間止まったままです。
  ask: まだクリアできる？

links:
  title: リンク
  andSearch: リンクと検索
  addYours: リンクを追加
  edit: リンクを編集
  more: その他のリンク
  all: すべて表示
  none: 毎日開くサイトをワンクリックで開けます。
  address: アドレス
  name: 名前（省略可）
  add: 追加
  save: 保存
  undo: 元に戻す
  change: '{name}を編集'
  remove: '{name}を削除'
  move: '{name}を移動'
  moveHelp: 並べ替えるには、つまみをドラッグするか、つまみ上で矢印キーを押します。
  added: '{name}を追加しました。'
  addedSeveral: リンクを{total, number}件追加しました。
  saved: '{name}を保存しました。'
  removed: '{name}を削除しました。'
  moved: '{name}は{total}件中{place}番目になりました。'
  options: 新しいタブの表示
  showLinks: リンクを表示
  topSites: よく見るサイト
  showTopSites: よく見るサイト
  showIcons: ブラウザにあるサイトのアイコン
  showSearch: 検索ボックス
  symbol: 文字か絵文字
  dropHelp: アドレスの一覧を貼り付けたり、リンクをページにドロップしたりもできます。
  leftOut: '{total, number}件は追加していません。'
  offerIcons: 各サイトのアイコンを表示しますか？訪れたサイトのアイコンはブラウザにあるため、何もダウンロードしません。
  useIcons: アイコンを表示
  keepLetters: 文字のままにする
  privacy: リンクは同期されます。ブックマーク、よく見るサイト、アイコンは、許可を求めたうえで、このブラウザ内でのみ使われます。
  denied: ブラウザの許可が得られませんでした。
  hide: '{name}を非表示'
  unhide: 非表示のサイトを再表示
  search: 検索
  browserTab: ブラウザ標準の新しいタブ

linkRefusal:
  empty: example.com のようなアドレスを入力してください。
  scheme: リンクにできるのは http と https のアドレスだけです。
  malformed: ウェブのアドレスではありません。example.com や https://example.com/page の形で入力してください。
  noEnding: アドレスの末尾がありません。example.com のように入力してください。自分のネットワーク内のコンピューターなら http:// から始めてください。
  several: ここにはアドレスを1つだけ入力してください。複数追加するには上のフォームを使ってください。
  password: リンクは同期され、バックアップにも入るため、アドレスからユーザー名とパスワードを除いてください。
  tooLong: アドレスは{length, number}文字までです。
  duplicate: そのアドレスのリンクはすでにあります。
  tooMany: リンクは{total, number}件までです。先にどれかを削除してください。
  noRoom: アドレスの合計が長すぎて同期できません。長いものを短くするか削除してください。
  symbol: タイルに入るのは2文字か絵文字1つです。
  longList: テキストが長すぎます。一覧は{length, number}文字までです。

bookmarks:
  title: ブックマーク
  bar: ブックマークバー
  choose: 表示するフォルダ
  more: その他
  unnamed: 名前のないフォルダ
  leave: '{name}から戻る'
  empty: このフォルダにウェブページはありません。
  gone: 選んだフォルダがなくなったため、ブックマークバーを表示しています。
  leftOut: ブックマークは読み取るだけで、変更しません。表示するのはウェブページだけで、ブックマークレット、ファイル、ブラウザのページは除きます。

keys:
  title: キー操作
  cards: カード
  game: ゲーム
  arrows: カードを選ぶ
  enter: カードを動かす
  space: カードを持ち上げる／置く
  escape: 元の場所に戻す
  columns: 列から動かす／列に置く
  cells: セルから動かす／セルに置く
  toCell: カードをセルに移す
  needed: 組札に必要なカードを表示
  cover: 新しいタブでゲームを隠す／表示
  list: キーの一覧を表示
  nameEnter: Enter
  nameSpace: スペース
  nameEscape: Esc
  nameShift: Shift
  nameControl: Ctrl
  layout: 数字キーは、キーボードの配列に関係なくキーの位置で動作します。

guide:
  dealTitle: カードの配置
  dealText: 52枚すべてを表向きに配ります。8つの列に6枚ずつ並べ、残りの4枚は8つあるセルのうち4つに置きます。隠れたカードはないので、先を読めばほぼすべてのゲームをクリアできます。
  goalTitle: 目的
  goalText: 4つの組札に、マークごとにエースからキングまで積み上げます。組札への移動は手数に数えず、それ以外は1手と数えます。パーはクリアに必要な最少手数です。
  buildTitle: 同じマークで降順に
  buildText: カードは、同じマークで数字が1つ大きいカードの上にだけ重ねられます。
  cellTitle: セルと空の列
  cellText: セルには好きなカードを1枚置けます。空の列に置けるのは、キングかキングから始まる連番だけです。
  runTitle: 連番の移動
  runText: 連番は「空きセルの数＋1枚」までまとめて動かせます。空きセルが2つなら3枚です。空の列があっても枚数は増えません。
  freecellTitle: フリーセルとの違い
  freecellText: セルは4つではなく8つですが、半分は最初から埋まっています。赤黒交互ではなく同じマークで重ね、空の列にはキングしか置けません。
  strategyTitle: 攻略のコツ
  strategyAces: エースを掘り出しましょう。小さい数字のカードが浅い位置にある列から始めます。
  strategyRuns: 連番を作りましょう。同じマークに重ねれば、セルを使わずに済みます。
  strategyCells: セルは空けておきましょう。置く前に、そのカードをどう出すか考えます。
  strategyColumns: 空の列にこだわらないこと。動かせるキングがなければ役に立ちません。
