language:
  name: 简体中文
  direction: ltr
  digits: latn
  serves: [zh]
  folders: [zh_CN]
  truthWords: [true, false]

extension:
  name: Eight Off 新标签页
  description: 每次打开新标签页，都能玩 Eight Off 纸牌接龙。有每日牌局，有带您获胜的提示，连胜纪录换台电脑也能接着算。

listing:
  purpose: 新标签页：一局 Eight Off 纸牌接龙，旁边是您自己的链接。
  description: |
    打开新标签页，您的 Eight Off 牌局就在眼前，和上次离开时一模一样，常用链接也在旁边。随手走上一两步，再接着忙自己的事。

    Eight Off 是空当接龙的近亲：所有的牌都正面朝上，有八个空当，每列按同一花色往下接。跟着教程，两分钟就能学会。

    - 随机发出的每一局都能赢，还有每日牌局，看您能连续完成多少天。
    - 结束的对局都能复盘：看看哪一步吃了多少亏，再从那里重试。
    - 有简短的残局、会讲道理的提示，还有每一局的历史记录。
    - 想要更大的挑战，可以玩空当越来越少的天梯，或越来越难的残局闯关。
    - 可以显示您的书签和照片，有大字牌面，支持三十种语言。
    - 按一个键，页面就变成只有时间和链接的简洁起始页。
    - 进度随浏览器同步；在 Chrome 和 Firefox 之间，用一个同步码或您自己的 WebDAV 文件夹即可。

    没有广告，无需账号，不跟踪您。不联网也能玩。

glossary:
  # Card terms checked against Aisleriot and KPatience.
  solitaire: 纸牌接龙
  deal: 牌局
  game: 对局
  move: 步
  suit: 花色
  column: 列
  cell: 空当
  foundation: 收牌区
  run: 连牌
  par: 标准步数
  daily: 每日牌局
  streak: 连胜
  hint: 提示
  review: 复盘
  puzzle: 残局
  ladder: 天梯
  rung: 级

page:
  title: Eight Off
  blankTitle: 新标签页
  uncover: 返回
  close: 关闭
  cancel: 取消
  dismiss: 关闭
  copied: 已复制
  copyFailed: 无法复制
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
  diamonds: 方块
  hearts: 红桃
  spades: 黑桃

board:
  label: Eight Off 牌桌
  keysHelp: 用方向键选牌，按回车键出牌，按空格键拿起牌。
  keysList: 按问号键可查看所有按键。
  card: '{suit}{rank}'
  column: 第{number}列
  cell: '{number}号空当'
  foundation: '{suit}收牌区'
  cardAt: '{card}，{pile}'
  cardUnder: '{card}，{pile}，上面压着{count, number}张牌'
  emptyPile: '{pile}，空'

say:
  move: '{card}移到{pile}。'
  autoplay: 又有{count, number}张牌进了收牌区。
  undo: 已撤销一步。
  redo: 已恢复一步。
  restart: 已回到本局开头。
  deal: 牌局 {deal} 已发好。
  pickedUp: 已拿起{card}。请选好位置，再按空格键。
  chosen: 已拿起{card}。请选择放到哪里。
  putBack: 已放回。
  needed: 接下来需要：{cards}。
  won: 您用{count, number}步赢了这一局。

refusal:
  onFoundation: 收牌区的牌不能取回，除非撤销。
  buried: 这张牌被压住了。只有同花色的连牌才能一起移动。
  samePile: 这张牌已经在那里了。
  cellTaken: 一个空当只能放一张牌。
  oneCardOnly: 那里一次只能放一张牌。
  kingOnly: 空列只能放K，或以K打头的连牌。
  wrongSuit: 那是其他花色的收牌区。
  aceOnTop: A后面不能再接牌。
  cellsFull: 这张牌无处可放，空当也都满了。
  nowhere: 暂时没有地方可放。
  foundationNeeds: 那个收牌区接下来要放{card}。
  columnNeeds: 每列要按同花色从大到小接，那里只能放{card}。
  tooLong: 移动{cards, number}张牌需要{count, number}个可用空当，现在有{empty, number}个。

notice:
  stuck: 已经无牌可走了。
  stale: 这一局在别处又走过了，所以您刚才那步没有生效。这是最新的局面。
  hint: 提示：{card}移到{pile}。{reason}再按一次“提示”就走这一步。
  lost: 这个局面已经赢不了了。
  noHint: 电脑没能算出这个局面的走法。
  rewound: 输在第{number}步：{card}移到{pile}。从这里走还能赢。
  unwinnableDeal: 这个牌局无解，放弃不算输。
  practice: 练习：这次重玩不计入局数和连胜。
  gaveUp: 已发新牌。想看看上一局错在哪里吗？
  restarted: 已回到开头。按“恢复”可找回走过的步骤。
  alreadyWon: 这局已经算您赢了，再走只算练习。
  makingPuzzle: 正在准备残局…
  winnable: 这一局还能赢。
  unfinishedDaily: 这个每日牌局还没完成。要玩今天的，请按“每日”。
  confirmCell: 已拿起。请选一个可用空当，或再点这张牌把它放回。
  confirmLast: 这样走之后就无牌可走了。仍要走，请选标出的位置。
  noDeal: 没能发牌，请重试。
  badDate: 此链接中的日期无效。

verdict:
  winnable: 还能赢
  unwinnable: 赢不了
  unknown: 未知

problem:
  failed: 浏览器没能保存刚才的改动。您可以接着玩，走下一步时会再试。
  corrupt: 无法读取保存的对局，已将它另行保留，并重新发了牌。如果同步中有副本，原来的对局还会回来。
  newer: 这里有新版扩展程序保存的数据。为了不改动它，更新之前不会保存您的改动。

tip:
  focus: 新标签页的光标在地址栏。按 Esc 或点击牌桌即可用键盘玩，按 ? 查看按键。
  needed: 点击收牌区，可看到它要的下一张牌在哪里。卡住了？“提示”知道怎么赢。
  next: 下一条
  done: 知道了
  goal: 把所有牌按花色从A到K移到四个收牌区。点击或拖动即可出牌。
  lesson: 两分钟学会

action:
  toolbar: 游戏操作
  undo: 撤销
  redo: 恢复
  hint: 提示
  restart: 重来
  newGame: 新局
  daily: 每日
  statistics: 统计
  guide: 玩法
  settings: 设置
  finish: 收牌
  rewind: 回到最后一个能赢的局面
  withKey: '{action}（{key}）'
  puzzle: 残局
  review: 复盘

figure:
  moves: 步数
  par: 标准
  bestFound: 已知最少
  time: 用时
  streak: 连胜

level:
  any: 不限
  easy: 简单
  medium: 中等
  hard: 困难

deal:
  number: 牌局 {deal}
  daily: 每日 {date}
  title: 选择牌局
  current: 当前牌局
  copy: 复制编号
  field: 牌局编号或名称
  fieldHelp: 任何文字都能当牌局名称，名称相同，大家的牌就相同。
  play: 开始
  level: 随机牌局的难度
  random: 随机牌局
  empty: 请输入牌局编号或名称。
  range: 牌局编号应是 1 到 {max, number} 之间的整数。
  tooLong: 牌局名称最多{max, number}个字符。
  readsName: 这会被当作名称，而不是编号。名称相同，大家的牌就相同。

leave:
  title: 放弃这一局？
  unseen: 这里指的是您自己的牌局（{deal}），不是现在显示的这一局。
  loss: 这一局会算输。
  streak: 这一局会算输，您的{count, number}连胜也将中断。
  unwinnable: 这个牌局无解，所以放弃不算输。
  daily: '{date}的每日牌局还没完成。打开别的日期会丢掉已走的步骤。'
  restartTitle: 重来这一局？
  restart: 您正在玩这个牌局。重来不算输，按“恢复”可找回走过的步骤。
  stay: 接着玩
  confirm: 放弃

offer:
  regular: 您在另一台设备上也玩过。要保留哪一局？
  daily: 您在另一台设备上也玩过每日牌局。要保留哪一局？
  mine: 保留本机的
  theirs: 改用另一局
  summary: '{deal}，{count, number}步'

win:
  title: 您赢了
  titleAtPar: 完美的一局
  titleDaily: 每日牌局已完成
  atPar: 没有步数更少的赢法了。
  overPar: 比标准多{count, number}步。
  overBest: 比已知最佳走法多{count, number}步。
  atBest: 电脑也没找到更短的走法。
  helped: 借助了帮助，所以不计入纪录。
  late: 过了当天才完成，所以不计入连续天数。
  replay: 重玩这一局
  watch: 看标准走法
  copy: 复制成绩
  today: 今日牌局
  back: 回到我的对局
  result: Eight Off 每日牌局，{date}：{moves}，用时 {time}
  resultMoves: '{count, number}步'
  resultPar: '{moves}（标准{par}步）'
  resultBest: '{moves}（已知最少{par}步）'
  titlePractice: 练习获胜
  reopened: 统计已重置，所以这一天还未完成。重玩可以计入。
  pin: 在浏览器的扩展程序菜单中固定 Eight Off，点一下就能看到连胜纪录。

aid:
  used: 本局用过{aids}。
  result: '{result}，用过{aids}'
  column: 所用辅助
  none: 无
  hint: 帮助
  undo: 撤销
  verdict: “还能赢”标志

honour:
  first: 首次获胜
  time: 新纪录：用时最短
  moves: 新纪录：步数最少
  longest: 新纪录：最长连胜
  wins: '{count, number}连胜'
  days: 连续{count, number}天完成

watch:
  label: 标准走法
  progress: 第{number}步，共{total}步
  previous: 上一步
  next: 下一步
  play: 播放
  pause: 暂停
  stop: 停止观看

explain:
  par: 标准步数是获胜所需的最少步数。移到收牌区不计步。
  cell: 任意一张牌
  needed: 下一张
  marked: 标出的牌就是收牌区接下来要的。

side:
  cell: 空当
  again: 再试一次

lesson:
  title: 教程
  start: 看两分钟教程
  step: 第{number}节，共{total}节
  skip: 跳过教程
  keys: 用键盘：方向键选牌，回车键出牌。
  stray: 这样走也可以，不过现在请先跟着箭头走。
  foundationTitle: 收牌区
  foundationText: 所有牌都进了四个收牌区，您就赢了。每个收牌区收一种花色，从A到K。
  foundationTask: 点击黑桃A，或把它拖到收牌区。
  pickTask: 点击黑桃A，再点击它的收牌区。
  cellTitle: 空当
  cellText: 八个空当各能放任意一张牌。用它们把需要的牌挖出来。
  cellTask: 红桃9压住了一张A。把它移到空当。
  buildTitle: 同花色往下接
  buildText: 在各列中，一张牌只能接在同花色、正好大1点的牌上。这样可以省下空当。
  buildTask: 把红桃7放到红桃8上。
  kingTitle: K与空列
  kingText: 露出来的牌已经收走，空出了一列。空列只能放K。
  kingTask: 把黑桃K移到空列。
  runTitle: 连牌
  runText: 同花色且顺序相连的牌可以一起移动，只算一步。一次能移的张数是可用空当数加一。
  runTask: 把黑桃Q放到K上，J和10会跟着一起走。
  parTitle: 标准步数
  parText: 标准步数是获胜所需的最少步数。移到收牌区不计步，“撤销”和“提示”随时可用。
  parTask: 现在自己试试：让几张3露出来，两步获胜。
  doneTitle: 您学会了
  doneText: 规则就这些。您的牌局已经备好，每次打开新标签页都能接着上次玩。
  play: 开始玩

review:
  working: 正在检查每一步
  overPar: 比标准多{count, number}步
  lostAt: 输在第{number}步
  winnable: 当时还能赢
  unwinnable: 这个牌局无解
  unfinished: 电脑没能算完
  moves: 本局的每一步
  graph: 多走的步数
  move: 第{number}步
  end: 结束
  best: 最佳走法之一
  wasted: 多走了{count, number}步
  lost: 导致输局
  afterLoss: 败局已定
  unknown: 尚不清楚
  unproven: '{verdict}（未证实）'
  played: 您的走法
  better: 更好的走法
  wayOn: 接下来这样走
  watch: 观看此后的最佳走法
  nextMistake: 下一处失误
  retry: 从这里重试
  back: 返回复盘
  resume: 继续重试

takeaway:
  title: 本局心得
  foundation: 第{number}步，{card}本可以进收牌区，却移到了别处。
  idle: 第{number}步只是给{card}挪了个地方，没有打开局面。
  missedBuild: 第{number}步，本来有牌可接，却用{card}占了一个空当。
  emptyColumn: 第{number}步清空了一列，却没有K可以放进去。
  lastCell: 第{number}步用{card}占了最后一个空当。
  buried: 第{number}步让{card}挡住了收牌区正需要的{needed}。
  cell: 第{number}步把{card}放进了空当。
  build: 第{number}步把{card}接到了另一张牌上。
  king: 第{number}步把空列给了{card}。
  wasted: 这样多花了{count, number}步，把{card}移到{pile}更好。
  lost: 这一步导致输局；把{card}移到{pile}就还能赢。
  onCourse: 一步都没有浪费，再走{count, number}步就能赢。
  flawless: 一步都没有浪费：没有更短的赢法了。
  unwinnable: 不是哪一步的错，这个牌局本来就无解。
  unproven: 电脑无法证实其中哪一步是失误。

retry:
  title: 从第{number}步重试
  free: 这不计入成绩，您原来的对局会保留。
  wonAtPar: 以标准步数获胜
  before: 在原来的对局中，您从这里起走了{count, number}步。
  saved: 比原来少了{count, number}步。
  rescued: 您赢回了原本没拿下的一局。

puzzle:
  number: 残局 {number}
  winIn: '{count, number}步获胜'
  free: 移到收牌区不计步。
  right: 走对了，还剩{count, number}步。
  wasted: 不是这一步：这样要多走{count, number}步。
  lost: 不是这一步：这样会输。
  takeBack: 退回一步
  solved: 已解开
  count: 解开的残局
  next: 下一题
  own: 来自您的对局（{count, number}）
  ownTitle: 您的牌局 {deal}，第{number}步
  ownTask: 找出最佳的一步
  ownText: 您曾在这里走错。走对一步就能解开。
  helped: 用了提示，所以不计入成绩。
  later: 这道题以后还会出现，到时再争取一次走对。

run:
  rules: 残局一题比一题难。没有提示，不能撤销，错三题就结束。
  missed: 没解开
  wrong: 走了这一步，就达不到目标了。
  over: 闯关结束
  record: 这是您的最好成绩。
  solved: 解开
  misses: 失误
  best: 最好成绩
  hardness: 难度
  answer: 看答案
  again: 重新闯关

ladder:
  title: 天梯
  rung: 级别
  onRung: 第{number}级
  game: 天梯第{number}级
  cells: '{count, number}个空当'
  rules: 不能撤销，没有提示。每一局都有解，输一局降一级。
  toClimb: 再连赢{count, number}局就升一级。
  top: 这已是最高一级，连胜会继续累计。
  won: 赢了。{onward}
  climbed: 升到第{number}级，空当少一个。
  lost: 输了。您现在在第{number}级。复盘可以看到怎么赢。
  fell: 输了，降到第{number}级。复盘可以看到怎么赢。
  contested: 这一局在两个浏览器里都玩过。以先走的为准，所以从这里继续。
  run: 连胜
  bestRun: 最高纪录
  giveUp: 认输
  giveUpTitle: 这一局认输？
  giveUpText: 这一局会算输，您将降到第{number}级。
  next: 下一局

modes:
  title: 更多玩法
  ladderText: 空当更少，不能撤销
  run: 残局闯关
  runText: 错三题为止

share:
  action: 分享
  hint: 复制您的成绩和一句挑战，不透露走法
  result: Eight Off：{moves}，用时 {time}
  challenge: 你能用不到{count, number}步获胜吗？
  toBeat: 目标：少于{count, number}步
  beaten: 您打破了{count, number}步的成绩。
  matched: 您追平了{count, number}步的成绩。
  best: 您在这个牌局的最好成绩：{count, number}步
  neverWon: 您玩过这个牌局，但还没赢过。
  challengeAtPar: 你也能用{count, number}步获胜吗？
  toMatch: 目标：追平{count, number}步
  helped: 您借助帮助达到了{count, number}步，所以不算数。

history:
  title: 历史记录
  open: 历史与趋势
  games: 对局
  count: '{count, number}局'
  reading: 正在读取更早的对局…
  date: 日期
  deal: 牌局
  name: 名称
  level: 难度
  result: 结果
  overPar: 超出标准
  seconds: 秒数
  actions: 操作
  all: 全部
  kind: 对局类型
  regular: 普通
  review: 复盘
  replay: 重玩
  noMoves: 未保存步骤
  noMatch: 没有符合筛选条件的对局。
  notKept: 此浏览器的历史记录中没有这一局。
  unreadable: 有些对局无法读取，没有列出。
  export: 导出 CSV
  separator: 分隔符
  comma: 用逗号分隔
  semicolon: 用分号分隔
  separatorHelp: 如果表格软件把内容都挤在一列里，请换另一种。
  trends: 趋势
  overall: 总体
  byLevel: 按难度
  table: 表格
  hour: 按小时
  day: 按天
  week: 按周
  month: 按月
  year: 按年
  winRateNote: 普通对局
  overParNote: 未用帮助获胜的普通对局
  trend: '{series}：从{first}（{from}）到{last}（{to}）。'
  noTrend: 还没有这类对局。
  emptyText: 您赢下或放弃的每一局都会列在这里，随时可以复盘。

mistakes:
  title: 代价最大的失误
  reviewed: 最近复盘的局数：{count, number}
  lost: 输了{count, number}局
  puzzles: 残局（{count, number}）
  later: 稍后还有
  foundation: 该收的牌没收
  idle: 没打开局面的一步
  missedBuild: 能接牌却用了空当
  emptyColumn: 清空一列却没有K
  lastCell: 占满最后一个空当
  buried: 压住了需要的牌
  cell: 空当里放错了牌
  build: 接错了牌
  king: 移错了K

reason:
  foundation: 移到收牌区不计步，而且总是稳妥的。
  free: 这样能露出{card}，马上就能收走。
  dig: 这样是为了挖出{card}，{moves, number}步后就能收走。
  landing: 这样{moves, number}步后，{card}就能接到{onto}上。
  column: 这样{moves, number}步后，就能为{card}空出一列。
  cell: 这样能腾出空当去挖{card}，{moves, number}步后就能收走。
  win: 这样走，{count, number}步就能赢。

stats:
  played: 已玩
  won: 获胜
  winRate: 胜率
  streak: 连胜
  bestStreak: 最长连胜
  bestTime: 最短用时
  averageTime: 平均用时
  fewestMoves: 最少步数
  winsAtPar: 标准步数获胜
  overPar: 平均超出标准
  dailyStreak: 连续天数
  bestDailyStreak: 最长连续天数
  recentSummary: 最近的对局：{won, number}胜{lost, number}负
  resultWon: 胜
  resultHelped: 借助帮助获胜
  resultLost: 负
  emptyTitle: 还没有结束的对局
  emptyText: 打开新标签页走几步吧。您的胜局和连胜都会记在这里。
  onlyDailies: 这些数字只统计普通对局。每日牌局请看日历。
  unreadable: 浏览器无法读取您的统计。
  corrupt: 有些成绩无法读取。它们仍被保留，可以通过备份或同步恢复。
  newer: 您的成绩是新版扩展程序保存的，更新后即可查看。
  tabResults: 成绩
  tabDaily: 每日
  tabBackup: 备份
  whatCounts: 借助帮助的胜局计入平均用时，但不计入最短用时、最少步数和标准步数的统计。
  unhelpedStreak: 无帮助连胜
  bestUnhelpedStreak: 无帮助最长连胜

calendar:
  previous: 上个月
  next: 下个月
  todayDone: 今日牌局已完成。
  todayOpen: 今日牌局还没完成。
  play: 去玩
  solved: 已完成
  late: 事后完成
  day: '{date}：{state}'

rest:
  title: 休息日
  help: 休息日不玩不会中断连续天数，完成了照样计入。
  day: 休息日
  offer: 把{days}设为休息日，连续天数就能恢复到{count, number}天。
  accept: 恢复连续天数
  decline: 不用了

sync:
  unavailable: 此浏览器暂时无法同步。对局已保存在本机，稍后会重试。
  quota: 浏览器的同步空间已满或正忙。对局已保存在本机，稍后会重试。
  failed: 同步失败。对局已保存在本机，稍后会重试。
  newer: 另一台设备用的是新版本。更新本机后才能看到它的全部对局。

syncPage:
  title: 同步
  browser: 浏览器自带的同步
  reaches: 开启扩展程序同步后，您的统计、对局、设置、链接和最近的历史记录会同步到其他电脑上的 {browser}。
  reachesNot: 它不能同步到其他种类的浏览器，本页面也无法得知它是否已开启。
  uninstall: 卸载会清除这里的对局；在 Chrome 中，所有已同步电脑上的对局也会被清除。请先保存备份，或开启同步并保管好同步码。
  backup: 保存备份
  received: 上次收到：{time}
  nothingReceived: 还没收到任何数据
  devices: 您的浏览器
  noDevices: 还没有其他浏览器的消息。
  thisOne: 此浏览器
  played: 上次游戏：{time}
  notPlayed: 还没玩过
  rename: 重命名“{name}”

join:
  title: 这些是您的对局吗？
  games: 找到的对局：{games, number}
  browsers: 来自：{names}
  text: 此浏览器中没有这些对局。加入后，它们会与这里的对局合并，无法再分开。如果是别人的，请取消。
  confirm: 是的，合并

syncCode:
  title: 在所有浏览器里玩同一局
  titleOn: 已开启同步码同步
  where: 您的对局、链接和设置会先在本机加密，再发到几台公共服务器，那里没人能看到内容。和所有网站一样，这些服务器能看到您的网络地址。
  first: 1. 在第一个浏览器中获取同步码
  make: 同步我的浏览器
  second: 2. 在其他每个浏览器中输入该同步码
  join: 加入
  next: 在另一个浏览器中打开本页面，输入这个同步码：
  copy: 复制同步码
  save: 保存为文件
  fileText: 这是您的“Eight Off 新标签页”同步码。在任一浏览器的“同步”页面输入它，就能取得您的对局。
  holder: 请勿告诉别人：有同步码的人都能查看和更改您的进度。重新安装后，可以用它找回对局。
  show: 显示同步码
  current: 已确认存有此浏览器最新数据的服务器：{count, number}台，共{all, number}台
  sending: 仍在发送。历史记录较多时，会在浏览器开着的时候分批发送。
  working: 正在连接服务器…
  change: 更换同步码
  changeTitle: 更换同步码？
  changeText: 此后，丢失的设备不会再收到新数据，同时会请服务器删除旧数据。这里的对局会保留。您的其他浏览器都需要输入新的同步码。
  leave: 停止同步
  leaveText: 所有内容都会留在此浏览器中。
  noArchive: 这些服务器由志愿者运行，不保证长期保存，所以请不时保存备份。历史记录中至少最近的{games, number}局会发送过去。
  toWebdav: 使用 WebDAV
  heard: 上次联系：{time}

codeProblem:
  noCode: 请输入第一个浏览器显示的同步码。
  shortCode: 太短了。同步码由32个字母和数字组成。
  mistyped: 输入有误，或者这不是同步码。请与第一个浏览器中的核对。
  severalCodes: 这段文字里有多个同步码，请只输入要用的那个。
  longText: 这段文字太长，请只输入同步码。
  noData: 同步码没错，但服务器上还没有它的数据。请在生成它的浏览器中打开新标签页，稍等片刻再试。
  codeChanged: 同步码已在另一个浏览器中更换，请输入那里的新码。这里的对局不受影响。
  password: 此浏览器保存的同步码已损坏，请重新输入。这里的对局不受影响。
  permission: 浏览器发送这些数据的权限被拒绝或收回了。允许后才能同步。
  clock: 这台电脑的时钟不准，服务器因此拒收数据。请设好日期、时间和时区后重试。
  unreachable: 所有服务器都连不上。可能是没有联网，或被防火墙拦住了。可以改用备份或 WebDAV 转移对局。
  refused: 目前没有服务器接收此浏览器的数据，稍后会重试。可以改用备份或 WebDAV 转移对局。

relayList:
  title: 高级
  help: 服务器（Nostr 中继），每行一个。您的各个浏览器至少要有一个相同的服务器。
  save: 保存列表
  reset: 恢复默认列表
  notRelay: “{word}”不是中继地址。地址应类似 wss://relay.example.com。
  insecureRelay: “{word}”的连接没有加密。请使用以 wss:// 开头的地址。
  manyRelays: 列表最多能有{most, number}台服务器。

relayState:
  current: 已有最新数据
  waiting: 尚未回应
  sending: 正在发送
  unreachable: 无法连接
  busy: 要求稍候
  clock: 提示时钟不准
  refused: 拒收数据

webdav:
  title: 您的 WebDAV 文件夹
  intro: 用 Nextcloud、NAS 或 WebDAV 网盘上的一个文件夹，就能在 Chrome、Edge 和 Firefox 之间同步所有内容，包括全部历史记录。每个浏览器连接一次即可。
  address: 文件夹或 Nextcloud 的地址
  user: 用户名
  password: 应用密码
  passwordStays: 密码只保存在此浏览器中。
  copies: 清除历史记录时，WebDAV 文件夹中的记录也会清除。但 Nextcloud 等服务器会在回收站和文件的旧版本中留有副本，直到您去那里删除。
  connect: 连接
  working: 正在连接服务器…
  syncNow: 立即同步
  disconnect: 断开连接
  allow: 允许访问
  open: 打开该地址
  reached: 上次联系：{time}
  retry: 下次尝试：{time}

webdavProblem:
  address: 这不是网址。网址应类似 https://cloud.example.com。
  insecure: 请使用 https 地址。用 http 的话，别人可能看到您的密码。
  loginInAddress: 请从地址中去掉用户名和密码，填到各自的输入框里。
  userName: 用户名不能包含冒号。
  permission: 浏览器访问此服务器的权限被拒绝或收回了。允许后才能同步。
  password: 用户名或密码不对。重新输入之前不会再尝试。
  loginKind: 服务器不接受这种登录方式（Basic 认证）。请使用应用密码，或在服务器上开启它。
  unreadable: 服务器列出了文件夹中的文件，但不允许此用户全部读取。请在服务器上允许下载。
  shares: 这个地址只列出文件夹，不能保存内容。请在后面加上一个您能写入的文件夹名称。
  payment: 服务商要求付费。请确认您的套餐包含 WebDAV 且没有到期。
  downloadRedirect: 服务器把下载转到了另一台主机，此浏览器无法从那里读取。请设为由服务器自己提供文件（常称为“代理”）。
  forbidden: 服务器不允许此用户访问该文件夹。请检查地址和权限。
  notWebdav: 这是网页，不是 WebDAV 文件夹。请在服务器的设置中查找 WebDAV 地址。
  redirect: 服务器跳转到了另一个地址。如果您信任那个地址，请用它连接。
  certificateOrAway: 服务器的证书不受信任，或者服务器连不上。打开该地址，浏览器会说明是哪种情况。
  unreachable: 连不上服务器。请检查网络和地址。
  timeout: 服务器太久没有回应，请稍后再试。
  readOnly: 该文件夹是只读的。请允许写入，或另选一个。
  full: 服务器已满，请腾出一些空间。
  uploadLimit: 服务器因文件太大而拒收。请调高它的上传限制。
  hugeReply: 服务器返回的内容太大，请另选一个文件夹。
  busy: 服务器正忙，请稍后再试。
  serverError: 服务器报告出错，请稍后再试。
  notKept: 服务器没有原样保存文件。请检查服务器，或另选一个文件夹。

backup:
  exportText: 备份可以把成绩、对局和设置带到另一个浏览器。卸载会清除这里的对局；在 Chrome 中，所有已同步电脑上的对局也会被清除。请先保存备份，或开启同步并保管好同步码。
  saveFile: 保存文件
  copyCode: 复制备份码
  code: 备份码
  field: 粘贴备份码
  check: 检查备份码
  chooseFile: 选择文件
  previewTitle: 这份备份将添加：
  nothingNew: 这份备份里的内容，这里都已经有了。
  addPlayed: 已玩局数
  addWon: 获胜局数
  addDailies: 完成的每日牌局
  addGames: 进行中的对局
  addSettings: 设置
  addHistory: 带步骤的对局
  addLinks: 链接
  addPuzzles: 残局
  asks: 这里已有一局正在进行。牌桌上会问您保留哪一局。
  partial: 这段文字中的另一份备份无法读取，已略过。
  resetHistory: 同时清除对局的历史记录和步骤
  import: 导入
  checking: 正在检查备份…
  importing: 正在导入备份…
  imported: 备份已导入。
  empty: 没有可导入的内容。请粘贴备份码或选择文件。
  tooLarge: 内容太大，不会是备份。上限是 {size}。
  truncated: 这份备份不完整。请全部复制后重试。
  damaged: 这份备份已损坏，无法读取。
  foreign: 这不是 Eight Off 的备份。
  newer: 这份备份来自新版本，请先更新扩展程序。
  failed: 浏览器存储出错，没有做任何更改。
  reset: 重置统计
  resetTitle: 重置所有统计？
  resetText: 成绩、连胜、天梯和已完成的每日牌局都将清零，已同步的设备上也一样。可以用备份恢复。
  resetBackup: 先保存备份
  resetConfirm: 重置
  resetDone: 统计已重置。
  pageTitle: 备份与恢复
  pageText: 要恢复，请按“选择文件”并选中您的备份。更改之前，您会先看到它将添加什么。
  saving: 备份已交给浏览器下载。如果浏览器询问保存位置，请选好后再关闭此标签页。
  importedAsks: 备份已导入。牌桌上有两局，请到那里选择保留哪一局。
  eraseDone: 统计已重置，历史记录已清除。
  addLadder: 天梯对局

popup:
  continue: 继续
  progress: '{count, number}步 · {time}'
  untouched: 可以开始了
  finished: 已获胜
  practice: 练习
  choice: 有两局等您选择

settings:
  language: 语言
  browserLanguage: 自动（{name}）
  theme: 主题
  system: 跟随系统
  light: 浅色
  dark: 深色
  table: 牌桌
  felt: 绒绿
  ocean: 海蓝
  plum: 梅紫
  clay: 陶棕
  slate: 岩灰
  speed: 动画
  'off': 关
  slow: 慢
  normal: 正常
  fast: 快
  fourColour: 四色牌
  leftHanded: 左手布局
  ease: 看得清，点得准
  largePrint: 大字牌面
  clickToPlace: 点一下拿起，再点一下放下
  play: 游戏
  autoplay: 自动把牌移到收牌区
  hideTimer: 隐藏计时
  sounds: 轻柔音效
  liveVerdict: 显示这一局是否还能赢
  shortcuts: 单键快捷键
  badge: 在工具栏图标上显示连胜
  cover: 遮住新标签页的游戏
  coverFooter: Chrome 新标签页底部的横栏会显示游戏名称，遮住游戏时也一样。右键点击横栏可将它隐藏。
  newTab: 新标签页
  opensWith: 新标签页打开时显示
  game: 我的对局
  daily: 今日牌局
  puzzle: 残局
  start: 时钟和链接
  clock: 时钟
  auto: 自动
  hours12: 12小时制
  hours24: 24小时制
  links: 链接、书签和搜索
  look: 外观
  streaks: 连续纪录
  data: 保管对局

photo:
  title: 您的照片
  choose: 选择照片
  change: 更换
  working: 正在准备…
  remove: 移除
  onTable: 也用作牌桌背景
  help: 照片显示在时钟后面，只保存在本机。最大 {megabytes, number} MB、{megapixels, number} 百万像素。

photoProblem:
  empty: 这个文件是空的。
  tooManyBytes: 文件太大。上限是 {megabytes, number} MB。
  tooManyPixels: 图片太大。上限是 {megapixels, number} 百万像素。
  notPicture: 这不是浏览器能读取的图片。请选择 JPEG、PNG、WebP 或 AVIF 文件。
  heic: 这张照片是 HEIC 格式，浏览器无法读取。请先另存为 JPEG。
  damaged: 浏览器无法读取这张图片。文件可能已损坏或不完整。
  notSaved: 浏览器无法保存照片。磁盘可能已满。

stall:
  text: 这一局已经搁了好几天。
  ask: 还能赢吗？

links:
  title: 链接
  andSearch: 链接和搜索
  addYours: 添加您的链接
  edit: 编辑链接
  more: 更多链接
  all: 显示全部
  none: 把每天都上的网站放在这里，一点就开。
  address: 网址
  name: 名称（可不填）
  add: 添加
  save: 保存
  undo: 撤销
  change: 编辑“{name}”
  remove: 移除“{name}”
  move: 移动“{name}”
  moveHelp: 要调整顺序，请拖动手柄，或选中手柄后按方向键。
  added: 已添加“{name}”。
  addedSeveral: 已添加{total, number}个链接。
  saved: 已保存“{name}”。
  removed: 已移除“{name}”。
  moved: “{name}”现在排第{place}位，共{total}个。
  options: 在新标签页上
  showLinks: 显示链接
  topSites: 常去网站
  showTopSites: 最常访问的网站
  showIcons: 使用浏览器中的网站图标
  showSearch: 搜索框
  symbol: 文字或表情
  dropHelp: 也可以粘贴一批网址，或把链接拖到页面上。
  leftOut: 有{total, number}个未添加。
  offerIcons: 显示各网站自己的图标吗？浏览器里已有您访问过的网站的图标，无需下载。
  useIcons: 显示图标
  keepLetters: 保留文字
  privacy: 您的链接会同步。书签、常去网站和图标只留在此浏览器中，浏览器会先征求您的同意。
  denied: 浏览器没有授予权限。
  hide: 隐藏“{name}”
  unhide: 重新显示隐藏的网站
  search: 搜索
  browserTab: 浏览器的新标签页

linkRefusal:
  empty: 请输入网址，例如 example.com。
  scheme: 只有 http 和 https 网址能用作链接。
  malformed: 这不是网址。网址应类似 example.com 或 https://example.com/page。
  noEnding: 这个网址缺少后缀，请像 example.com 那样补上。如果是您自己网络中的电脑，请以 http:// 开头。
  several: 这里只能输入一个网址。要添加多个，请用顶部的输入框。
  password: 请不要在网址中写用户名和密码，因为链接会同步，也会存入备份。
  tooLong: 网址最多{length, number}个字符。
  duplicate: 您已经有这个网址的链接了。
  tooMany: 最多能放{total, number}个链接，请先移除一个。
  noRoom: 网址加起来太长，无法同步。请缩短或移除一个较长的。
  symbol: 图块上只能放两个字或一个表情。
  longList: 这段文字太长。列表最多{length, number}个字符。

bookmarks:
  title: 书签
  bar: 书签栏
  choose: 要显示的文件夹
  more: 更多
  unnamed: 未命名文件夹
  leave: 从“{name}”返回
  empty: 此文件夹中没有网页。
  gone: 您选的文件夹已不存在，所以显示书签栏。
  leftOut: 只读取书签，绝不改动。只显示网页，不显示小书签脚本、文件或浏览器自带页面。

keys:
  title: 按键
  cards: 纸牌
  game: 游戏
  arrows: 在牌之间移动
  enter: 出这张牌
  space: 拿起或放下一张牌
  escape: 放回原处
  columns: 从某列出牌，或放到该列
  cells: 从某个空当出牌，或放入该空当
  toCell: 把牌移到空当
  needed: 显示收牌区需要的牌
  cover: 遮住或显示所有新标签页的游戏
  list: 列出按键
  nameEnter: Enter
  nameSpace: 空格
  nameEscape: Esc
  nameShift: Shift
  nameControl: Ctrl
  layout: 数字键按它在键盘上的位置起作用，与键盘布局无关。

guide:
  dealTitle: 发牌
  dealText: 52张牌全部正面朝上。八列各六张，剩下四张放在八个空当中的四个里。没有暗牌，所以只要多想几步，几乎每一局都能赢。
  goalTitle: 目标
  goalText: 按花色从A到K，把牌收进四个收牌区。移到收牌区不计步，其他移动每次算一步。标准步数是赢下这一局所需的最少步数。
  buildTitle: 同花色往下接
  buildText: 一张牌只能接在同花色、正好大1点的那张牌上。
  cellTitle: 空当和空列
  cellText: 一个空当能放任意一张牌。空列只能放K，或以K打头的连牌。
  runTitle: 移动连牌
  runText: 连牌的张数不超过可用空当数加一，就能一次移动。有两个可用空当，就能移三张。空列不会增加张数。
  freecellTitle: 如果您玩过空当接龙
  freecellText: 空当有八个而不是四个，但开局时有一半放着牌。接牌要同花色，而不是红黑相间，而且空列只能放K。
  strategyTitle: 窍门
  strategyAces: 先挖A。从小牌压得最浅的列下手。
  strategyRuns: 多接连牌。接在同花色上的牌不占空当。
  strategyCells: 留着空当。放牌进去之前，先想好它怎么出来。
  strategyColumns: 别一味追求空列。没有K可移，空列毫无用处。
