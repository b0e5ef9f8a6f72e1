language:
  name: 한국어
  direction: ltr
  digits: latn
  serves: []
  folders: [ko]
  truthWords: [true, false]

extension:
  name: Eight Off 새 탭
  description: 새 탭을 열 때마다 즐기는 Eight Off 솔리테어. 오늘의 판, 승리로 이끄는 힌트, 기기를 바꿔도 이어지는 연승 기록이 있습니다.

listing:
  purpose: '새 탭 페이지: Eight Off 솔리테어 한 판과 내 링크를 함께 보여 줍니다.'
  description: |
    새 탭을 열면 하던 Eight Off 게임이 그대로 기다리고 있고, 옆에는 내 링크가 있습니다. 한두 수 두고 나서 하던 일을 계속하세요.

    Eight Off는 프리셀의 사촌입니다. 카드는 모두 앞면이 보이고, 셀은 여덟 개이며, 열에는 같은 무늬끼리 쌓습니다. 2분이면 배울 수 있습니다.

    - 무작위 판은 모두 이길 수 있고, 연속 기록을 쌓는 오늘의 판도 있습니다.
    - 끝난 게임을 복기하며 어느 수에서 얼마나 손해를 봤는지 보고, 거기서부터 다시 해 보세요.
    - 짧은 퍼즐, 이유를 알려 주는 힌트, 모든 게임의 기록이 있습니다.
    - 더 큰 도전을 원하면 셀이 점점 줄어드는 사다리와 점점 어려워지는 퍼즐 도전이 있습니다.
    - 내 북마크와 사진, 큰 글씨, 30개 언어를 지원합니다.
    - 키 하나로 시계와 링크만 있는 단순한 시작 페이지로 바뀝니다.
    - 진행 상황은 브라우저 동기화로 이어지고, Chrome과 Firefox 사이에서는 코드 하나 또는 내 WebDAV 폴더로 이어집니다.

    광고도, 계정도, 추적도 없습니다. 인터넷 없이도 됩니다.

glossary:
  # Card terms checked against Aisleriot, KPatience and players’ guides to Microsoft FreeCell.
  solitaire: 솔리테어
  deal: 판
  game: 게임
  move: 수
  suit: 무늬
  column: 열
  cell: 셀
  foundation: 홈셀
  run: 묶음
  par: 기준 수
  daily: 오늘의 판
  streak: 연승
  hint: 힌트
  review: 복기
  puzzle: 퍼즐
  ladder: 사다리
  rung: 단계

page:
  title: Eight Off
  blankTitle: 새 탭
  uncover: 돌아가기
  close: 닫기
  cancel: 취소
  dismiss: 닫기
  copied: 복사했습니다
  copyFailed: 복사하지 못했습니다
  play: Eight Off 하기

rank:
  ace: 에이스
  two: '2'
  three: '3'
  four: '4'
  five: '5'
  six: '6'
  seven: '7'
  eight: '8'
  nine: '9'
  ten: '10'
  jack: 잭
  queen: 퀸
  king: 킹

suit:
  clubs: 클로버
  diamonds: 다이아몬드
  hearts: 하트
  spades: 스페이드

board:
  label: Eight Off 테이블
  keysHelp: 화살표 키로 카드를 고르고, Enter 키로 옮기고, 스페이스바로 집습니다.
  keysList: 물음표 키를 누르면 모든 키를 볼 수 있습니다.
  card: '{suit} {rank}'
  column: '{number}번 열'
  cell: '{number}번 셀'
  foundation: '{suit} 홈셀'
  cardAt: '{card}, {pile}'
  cardUnder: '{card}, {pile}, 위에 {count, number}장'
  emptyPile: '{pile}, 비어 있음'

say:
  move: '{card} 카드를 {pile}에 놓기.'
  autoplay: '{count, number}장이 더 홈셀로 올라갔습니다.'
  undo: 한 수 물렀습니다.
  redo: 무른 수를 다시 두었습니다.
  restart: 이 판의 처음으로 돌아왔습니다.
  deal: '{deal} 판을 펼쳤습니다.'
  pickedUp: '{card} 카드를 집었습니다. 놓을 곳을 고른 뒤 스페이스바를 누르세요.'
  chosen: '{card} 카드를 집었습니다. 놓을 곳을 고르세요.'
  putBack: 제자리에 놓았습니다.
  needed: '다음에 필요한 카드: {cards}.'
  won: '{count, number}수 만에 이겼습니다.'

refusal:
  onFoundation: 홈셀의 카드는 무르기로만 되돌릴 수 있습니다.
  buried: 다른 카드에 덮여 있습니다. 같은 무늬의 묶음만 함께 옮길 수 있습니다.
  samePile: 카드가 이미 그곳에 있습니다.
  cellTaken: 셀에는 한 장만 놓을 수 있습니다.
  oneCardOnly: 그곳에는 한 번에 한 장만 놓을 수 있습니다.
  kingOnly: 빈 열에는 킹이나 킹으로 시작하는 묶음만 놓을 수 있습니다.
  wrongSuit: 그곳은 다른 무늬의 홈셀입니다.
  aceOnTop: 에이스 위에는 쌓을 수 없습니다.
  cellsFull: 그 카드는 갈 곳이 없고, 셀도 모두 찼습니다.
  nowhere: 아직 놓을 곳이 없습니다.
  foundationNeeds: 그 홈셀에는 {card} 카드를 놓을 차례입니다.
  columnNeeds: 열에는 같은 무늬로 하나씩 낮게 쌓으므로 {card} 카드만 놓을 수 있습니다.
  tooLong: '{cards, number}장을 옮기려면 빈 셀이 {count, number}개 필요한데, 지금은 {empty, number}개입니다.'

notice:
  stuck: 더 옮길 수 있는 카드가 없습니다.
  stale: 다른 곳에서 게임이 진행되어 방금 둔 수는 반영되지 않았습니다. 이것이 최신 상태입니다.
  hint: '힌트: {card} 카드를 {pile}에 놓으세요. {reason} ‘힌트’를 한 번 더 누르면 옮깁니다.'
  lost: 이 상태에서는 이길 수 없습니다.
  noHint: 컴퓨터가 이 상태의 답을 찾지 못했습니다.
  rewound: '{card} 카드를 {pile}에 놓은 {number}번째 수가 패착이었습니다. 여기서부터는 아직 이길 수 있습니다.'
  unwinnableDeal: 이길 수 없는 판입니다. 그만두어도 패배가 아닙니다.
  practice: '연습: 이번 게임은 게임 수와 연승에 들어가지 않습니다.'
  gaveUp: 새 판입니다. 지난 판이 어디서 잘못됐는지 볼까요?
  restarted: 처음으로 돌아왔습니다. ‘되살리기’를 누르면 두었던 수가 돌아옵니다.
  alreadyWon: 승리는 그대로 남습니다. 이제부터 두는 수는 연습입니다.
  makingPuzzle: 퍼즐을 만드는 중…
  winnable: 이 게임은 아직 이길 수 있습니다.
  unfinishedDaily: 이 날짜의 판을 아직 끝내지 않았습니다. 오늘 것은 ‘오늘의 판’을 누르세요.
  confirmCell: 카드를 집었습니다. 빈 셀을 고르거나, 카드를 다시 눌러 내려놓으세요.
  confirmLast: 그러면 더 둘 수가 없어집니다. 그래도 두려면 표시된 곳을 고르세요.
  noDeal: 판을 만들지 못했습니다. 다시 해 보세요.
  badDate: 이 링크의 날짜가 올바르지 않습니다.

verdict:
  winnable: 승리 가능
  unwinnable: 승리 불가
  unknown: 알 수 없음

problem:
  failed: 브라우저가 방금 바뀐 내용을 저장하지 못했습니다. 게임은 계속할 수 있고, 다음 수에서 다시 저장해 봅니다.
  corrupt: 저장된 게임을 읽지 못해 따로 보관하고 새 판을 펼쳤습니다. 동기화된 사본이 있으면 게임이 돌아옵니다.
  newer: 이 확장 프로그램의 새 버전이 저장한 데이터가 있습니다. 그 데이터를 지키기 위해, 업데이트할 때까지 바뀐 내용을 저장하지 않습니다.

tip:
  focus: 새 탭은 주소창에서 시작합니다. Esc나 테이블을 누르면 키를 쓸 수 있고, ?를 누르면 목록이 나옵니다.
  needed: 홈셀을 누르면 다음 카드의 위치가 보입니다. 막혔다면 ‘힌트’가 길을 알려 줍니다.
  next: 다음
  done: 확인
  goal: 모든 카드를 무늬별로 에이스부터 킹까지 홈셀에 올리세요. 카드를 누르거나 끌면 됩니다.
  lesson: 2분 만에 배우기

action:
  toolbar: 게임 조작
  undo: 무르기
  redo: 되살리기
  hint: 힌트
  restart: 처음부터
  newGame: 새 게임
  daily: 오늘의 판
  statistics: 통계
  guide: 게임 방법
  settings: 설정
  finish: 마무리
  rewind: 이길 수 있던 마지막 상태로
  withKey: '{action} ({key})'
  puzzle: 퍼즐
  review: 복기

figure:
  moves: 이동
  par: 기준
  bestFound: 찾은 최소
  time: 시간
  streak: 연승

level:
  any: 모두
  easy: 쉬움
  medium: 보통
  hard: 어려움

deal:
  number: 판 {deal}
  daily: '{date}의 판'
  title: 판 고르기
  current: 지금 판
  copy: 번호 복사
  field: 판 번호 또는 이름
  fieldHelp: 어떤 말이든 판 이름이 되고, 이름이 같으면 누구에게나 같은 판이 나옵니다.
  play: 시작
  level: 무작위 판의 난이도
  random: 무작위 판
  empty: 판 번호나 이름을 입력하세요.
  range: 판 번호는 1부터 {max, number}까지의 정수입니다.
  tooLong: 판 이름은 {max, number}자까지 쓸 수 있습니다.
  readsName: 번호가 아닌 이름으로 읽습니다. 이름이 같으면 누구에게나 같은 판이 나옵니다.

leave:
  title: 이 게임을 그만둘까요?
  unseen: 지금 보이는 게임이 아니라 내 게임({deal})에 대한 질문입니다.
  loss: 패배로 기록됩니다.
  streak: 패배로 기록되고 {count, number}연승이 끊깁니다.
  unwinnable: 이길 수 없는 판이므로 그만두어도 패배가 아닙니다.
  daily: '{date}의 판을 아직 끝내지 않았습니다. 다른 날짜를 열면 지금까지 둔 수가 지워집니다.'
  restartTitle: 이 판을 처음부터 할까요?
  restart: 지금 하고 있는 판입니다. 처음부터 해도 패배가 아니며, ‘되살리기’를 누르면 두었던 수가 돌아옵니다.
  stay: 계속하기
  confirm: 그만두기

offer:
  regular: 다른 기기에서도 게임을 했습니다. 어느 게임을 남길까요?
  daily: 다른 기기에서도 오늘의 판을 했습니다. 어느 게임을 남길까요?
  mine: 이 기기 게임 남기기
  theirs: 다른 기기 게임 가져오기
  summary: '{deal}, {count, number}수'

win:
  title: 이겼습니다
  titleAtPar: 완벽한 게임
  titleDaily: 오늘의 판 성공
  atPar: 이보다 짧게 이길 수는 없습니다.
  overPar: 기준보다 {count, number}수 많습니다.
  overBest: 찾아낸 최선의 수순보다 {count, number}수 많습니다.
  atBest: 컴퓨터도 더 짧은 수순을 찾지 못했습니다.
  helped: 도움을 받아 이겼으므로 최고 기록에는 오르지 않습니다.
  late: 날짜가 지난 뒤에 풀어서 연속 기록에는 들어가지 않습니다.
  replay: 이 판 다시 하기
  watch: 기준 수순 보기
  copy: 결과 복사
  today: 오늘의 판
  back: 내 게임으로
  result: 'Eight Off 오늘의 판, {date}: {moves}, 시간 {time}'
  resultMoves: '{count, number}수'
  resultPar: '{moves} (기준 {par})'
  resultBest: '{moves} (찾은 최소 {par})'
  titlePractice: 연습에서 승리
  reopened: 통계를 초기화해서 이 날짜가 비어 있습니다. 다시 하면 기록됩니다.
  pin: 브라우저의 확장 프로그램 메뉴에서 Eight Off를 고정하면 한 번만 눌러도 연승 기록이 보입니다.

aid:
  used: '{aids} 사용.'
  result: '{result}, {aids} 사용'
  column: 사용한 기능
  none: 없음
  hint: 도움
  undo: 무르기
  verdict: ‘승리 가능’ 표시

honour:
  first: 첫 승리
  time: '신기록: 최단 시간'
  moves: '신기록: 최소 이동'
  longest: '신기록: 최다 연승'
  wins: '{count, number}연승'
  days: '{count, number}일 연속 성공'

watch:
  label: 기준 수순
  progress: '{total}수 중 {number}번째'
  previous: 이전 수
  next: 다음 수
  play: 재생
  pause: 일시 정지
  stop: 그만 보기

explain:
  par: 기준 수는 이기는 데 필요한 가장 적은 수입니다. 홈셀로 옮기는 것은 세지 않습니다.
  cell: 아무 카드 한 장
  needed: 다음 차례
  marked: 표시된 카드가 홈셀에 올릴 다음 카드입니다.

side:
  cell: 셀
  again: 다시 하기

lesson:
  title: 배우기
  start: 2분 만에 배우기
  step: '{total}단계 중 {number}단계'
  skip: 건너뛰기
  keys: 키보드로는 화살표 키로 카드를 고르고 Enter 키로 옮깁니다.
  stray: 그렇게 해도 되지만, 지금은 화살표를 따라 해 보세요.
  foundationTitle: 홈셀
  foundationText: 모든 카드를 홈셀 네 곳에 올리면 이깁니다. 홈셀마다 한 가지 무늬를 에이스부터 킹까지 쌓습니다.
  foundationTask: 스페이드 에이스를 누르거나 홈셀로 끌어 보세요.
  pickTask: 스페이드 에이스를 누른 다음 홈셀을 눌러 보세요.
  cellTitle: 셀
  cellText: 셀 여덟 곳에는 아무 카드나 한 장씩 놓을 수 있습니다. 필요한 카드를 꺼낼 때 쓰세요.
  cellTask: 하트 9가 에이스를 덮고 있습니다. 셀로 옮기세요.
  buildTitle: 같은 무늬로 내려 쌓기
  buildText: 열에서는 무늬가 같고 숫자가 하나 큰 카드 위에만 놓을 수 있습니다. 그러면 셀을 아낄 수 있습니다.
  buildTask: 하트 7을 하트 8 위에 놓으세요.
  kingTitle: 킹
  kingText: 꺼낸 카드가 올라가서 열 하나가 비었습니다. 빈 열에는 킹만 놓을 수 있습니다.
  kingTask: 스페이드 킹을 빈 열로 옮기세요.
  runTitle: 묶음
  runText: 같은 무늬로 차례대로 이어진 카드는 한 수에 함께 옮깁니다. 빈 셀 수보다 한 장 더 옮길 수 있습니다.
  runTask: 스페이드 퀸을 킹 위에 놓으세요. 잭과 10도 따라갑니다.
  parTitle: 기준 수
  parText: 기준 수는 이기는 데 필요한 가장 적은 수입니다. 홈셀로 옮기는 것은 세지 않고, ‘무르기’와 ‘힌트’는 언제든 쓸 수 있습니다.
  parTask: 이제 직접 해 보세요. 3을 모두 꺼내 두 수 만에 이겨 보세요.
  doneTitle: 다 배웠습니다
  doneText: 규칙은 이것이 전부입니다. 내 판이 준비되어 있고, 새 탭을 열 때마다 하던 곳에서 이어집니다.
  play: 게임 시작

review:
  working: 수를 살펴보는 중
  overPar: 기준보다 {count, number}수 많음
  lostAt: '{number}번째 수가 패착'
  winnable: 아직 이길 수 있었습니다
  unwinnable: 이길 수 없는 판입니다
  unfinished: 컴퓨터가 계산을 마치지 못했습니다
  moves: 이 게임의 수순
  graph: 낭비한 수
  move: '{number}번째 수'
  end: 끝
  best: 최선의 수
  wasted: '{count, number}수 낭비'
  lost: 패착
  afterLoss: 이미 진 상태
  unknown: 아직 모름
  unproven: '{verdict} (확실하지 않음)'
  played: 내가 둔 수
  better: 더 좋은 수
  wayOn: 이어 갈 수
  watch: 여기서부터 최선의 수순 보기
  nextMistake: 다음 실수
  retry: 여기서 다시 하기
  back: 복기로 돌아가기
  resume: 다시 하기 계속

takeaway:
  title: 이번 판의 교훈
  foundation: '{number}번째 수에서 홈셀에 올릴 수 있던 {card} 카드를 다른 곳에 놓았습니다.'
  idle: '{number}번째 수는 {card} 카드의 자리만 바꿨을 뿐, 길을 열지 못했습니다.'
  missedBuild: '{number}번째 수에서 열에 쌓을 수 있는데도 {card} 카드로 셀을 채웠습니다.'
  emptyColumn: '{number}번째 수에서 놓을 킹이 없는데 열을 비웠습니다.'
  lastCell: '{number}번째 수에서 {card} 카드로 마지막 셀을 채웠습니다.'
  buried: '{number}번째 수에서 {card} 카드가 홈셀에 올릴 차례인 {needed} 카드를 막았습니다.'
  cell: '{number}번째 수에서 {card} 카드를 셀에 놓았습니다.'
  build: '{number}번째 수에서 {card} 카드를 다른 카드 위에 쌓았습니다.'
  king: '{number}번째 수에서 {card} 카드를 빈 열에 놓았습니다.'
  wasted: 그래서 {count, number}수를 손해 봤습니다. {card} 카드를 {pile}에 놓는 편이 나았습니다.
  lost: 그것이 패착이었습니다. {card} 카드를 {pile}에 놓았다면 이길 수 있었습니다.
  onCourse: 낭비한 수가 없었고, {count, number}수만 더 두면 이길 수 있었습니다.
  flawless: 낭비한 수가 없습니다. 이보다 짧게 이길 수는 없습니다.
  unwinnable: 원래 이길 수 없는 판이라 어느 수의 잘못도 아닙니다.
  unproven: 컴퓨터가 확실한 실수를 찾지 못했습니다.

retry:
  title: '{number}번째 수부터 다시 하기'
  free: 기록에 남지 않으며, 하던 게임은 그대로 있습니다.
  wonAtPar: 기준 수로 승리
  before: 원래 게임에서는 여기서부터 {count, number}수를 두었습니다.
  saved: 원래 게임보다 {count, number}수 적습니다.
  rescued: 놓쳤던 게임을 이겼습니다.

puzzle:
  number: 퍼즐 {number}
  winIn: '{count, number}수 만에 이기세요'
  free: 홈셀로 옮기는 것은 세지 않습니다.
  right: 맞았습니다. {count, number}수 남았습니다.
  wasted: 그 수가 아닙니다. {count, number}수가 더 듭니다.
  lost: 그 수가 아닙니다. 게임에서 지게 됩니다.
  takeBack: 무르기
  solved: 풀었습니다
  count: 푼 퍼즐
  next: 다음 퍼즐
  own: 내 게임에서 ({count, number})
  ownTitle: 내 판 {deal}, {number}번째 수
  ownTask: 최선의 수를 찾으세요
  ownText: 전에 실수한 곳입니다. 한 수면 풀립니다.
  helped: 힌트로 풀어서 기록에 들어가지 않습니다.
  later: 나중에 다시 나오니, 그때 한 번에 풀어 보세요.

run:
  rules: 퍼즐이 점점 어려워집니다. 힌트와 무르기는 없고, 세 번 틀리면 끝납니다.
  missed: 틀렸습니다
  wrong: 그 수를 두면 목표를 이룰 수 없습니다.
  over: 도전이 끝났습니다
  record: 내 최고 기록입니다.
  solved: 성공
  misses: 실패
  best: 최고 기록
  hardness: 난이도
  answer: 정답 보기
  again: 새 도전

ladder:
  title: 사다리
  rung: 단계
  onRung: '{number}단계'
  game: 사다리 {number}단계
  cells: 셀 {count, number}개
  rules: 무르기와 힌트가 없습니다. 모든 판은 이길 수 있고, 지면 한 단계 내려갑니다.
  toClimb: '{count, number}번 더 연달아 이기면 한 단계 올라갑니다.'
  top: 가장 높은 단계입니다. 연승은 계속 셉니다.
  won: 이겼습니다. {onward}
  climbed: '{number}단계로 올라가고 셀이 하나 줄어듭니다.'
  lost: 졌습니다. 지금 {number}단계입니다. 복기에서 이기는 방법을 볼 수 있습니다.
  fell: 져서 {number}단계로 내려갑니다. 복기에서 이기는 방법을 볼 수 있습니다.
  contested: 이 판을 두 브라우저에서 했습니다. 먼저 둔 수가 인정되어 여기서부터 이어집니다.
  run: 연승
  bestRun: 최고 기록
  giveUp: 포기
  giveUpTitle: 이 게임을 포기할까요?
  giveUpText: 패배로 기록되고 {number}단계로 내려갑니다.
  next: 다음 판

modes:
  title: 다른 방식으로 즐기기
  ladderText: 셀은 적게, 무르기 없이
  run: 퍼즐 도전
  runText: 세 번 틀릴 때까지

share:
  action: 공유
  hint: 풀이는 빼고 내 성적과 도전장을 복사합니다
  result: 'Eight Off: {moves}, 시간 {time}'
  challenge: '{count, number}수보다 적은 수로 이길 수 있나요?'
  toBeat: '깰 기록: {count, number}수'
  beaten: '{count, number}수 기록을 깼습니다.'
  matched: '{count, number}수 기록과 같습니다.'
  best: '이 판의 내 최고 기록: {count, number}수'
  neverWon: 전에 해 봤지만 아직 이기지 못한 판입니다.
  challengeAtPar: 똑같이 {count, number}수 만에 이길 수 있나요?
  toMatch: '따라잡을 기록: {count, number}수'
  helped: 도움을 받아 {count, number}수에 도달해서 인정되지 않습니다.

history:
  title: 기록
  open: 기록과 추이
  games: 게임
  count: '{count, number}게임'
  reading: 이전 게임을 읽는 중…
  date: 날짜
  deal: 판
  name: 이름
  level: 난이도
  result: 결과
  overPar: 기준 초과
  seconds: 초
  actions: 작업
  all: 전체
  kind: 게임 종류
  regular: 일반
  review: 복기
  replay: 다시 하기
  noMoves: 수순 없음
  noMatch: 조건에 맞는 게임이 없습니다.
  notKept: 이 브라우저의 기록에 없는 게임입니다.
  unreadable: 읽을 수 없는 일부 게임은 뺐습니다.
  export: CSV 내보내기
  separator: 구분 기호
  comma: 쉼표로 구분
  semicolon: 세미콜론으로 구분
  separatorHelp: 스프레드시트에서 모든 내용이 한 열에 나오면 다른 쪽을 고르세요.
  trends: 추이
  overall: 전체
  byLevel: 난이도별
  table: 표
  hour: 시간별
  day: 일별
  week: 주별
  month: 월별
  year: 연도별
  winRateNote: 일반 게임
  overParNote: 도움 없이 이긴 일반 게임
  trend: '{series}: {first}({from})에서 {last}({to})까지.'
  noTrend: 아직 해당하는 게임이 없습니다.
  emptyText: 이기거나 그만둔 게임이 모두 여기에 나오고, 복기할 수 있습니다.

mistakes:
  title: 손해가 큰 실수
  reviewed: '복기한 최근 게임: {count, number}'
  lost: '{count, number}게임 패배'
  puzzles: 퍼즐 ({count, number})
  later: 나중에 더 나옵니다
  foundation: 홈셀에 올리지 않음
  idle: 길을 열지 못한 수
  missedBuild: 쌓지 않고 셀 사용
  emptyColumn: 킹 없이 열을 비움
  lastCell: 마지막 셀을 채움
  buried: 필요한 카드를 덮음
  cell: 셀에 잘못 놓은 카드
  build: 잘못 쌓은 카드
  king: 잘못 옮긴 킹

reason:
  foundation: 홈셀로 옮기는 것은 세지 않고, 언제나 안전합니다.
  free: '{card} 카드가 드러나 바로 올라갑니다.'
  dig: '{card} 카드를 꺼내는 길로, {moves, number}수 뒤에 올라갑니다.'
  landing: '{moves, number}수 뒤에 {card} 카드를 {onto} 위에 놓을 수 있습니다.'
  column: '{moves, number}수 뒤에 {card} 카드를 놓을 열이 빕니다.'
  cell: 셀을 비워 {card} 카드를 꺼내는 길로, {moves, number}수 뒤에 올라갑니다.
  win: '{count, number}수 만에 이기는 길입니다.'

stats:
  played: 게임 수
  won: 승리
  winRate: 승률
  streak: 연승
  bestStreak: 최다 연승
  bestTime: 최단 시간
  averageTime: 평균 시간
  fewestMoves: 최소 이동
  winsAtPar: 기준 수 승리
  overPar: 평균 기준 초과
  dailyStreak: 연속 일수
  bestDailyStreak: 최장 연속 일수
  recentSummary: 최근 게임, {won, number}승 {lost, number}패
  resultWon: 승리
  resultHelped: 도움받아 승리
  resultLost: 패배
  emptyTitle: 아직 끝낸 게임이 없습니다
  emptyText: 새 탭을 열고 몇 수 두어 보세요. 승리와 연승이 여기에 쌓입니다.
  onlyDailies: 일반 게임의 통계입니다. 오늘의 판은 달력에 있습니다.
  unreadable: 브라우저가 통계를 읽지 못했습니다.
  corrupt: 저장된 결과 일부를 읽지 못했습니다. 지우지는 않았으며, 백업이나 동기화로 복원할 수 있습니다.
  newer: 이 확장 프로그램의 새 버전이 저장한 결과입니다. 업데이트하면 볼 수 있습니다.
  tabResults: 결과
  tabDaily: 오늘의 판
  tabBackup: 백업
  whatCounts: 도움을 받은 승리는 평균 시간에는 들어가지만 최단 시간, 최소 이동, 기준 수 통계에는 들어가지 않습니다.
  unhelpedStreak: 도움 없는 연승
  bestUnhelpedStreak: 도움 없는 최다 연승

calendar:
  previous: 이전 달
  next: 다음 달
  todayDone: 오늘의 판을 풀었습니다.
  todayOpen: 오늘의 판이 남아 있습니다.
  play: 하러 가기
  solved: 성공
  late: 늦게 성공
  day: '{date}: {state}'

rest:
  title: 쉬는 요일
  help: 쉬어도 연속 기록이 끊기지 않고, 풀면 기록에 들어갑니다.
  day: 쉬는 날
  offer: 쉬는 요일을 정하면({days}) 연속 기록이 {count, number}일로 돌아옵니다.
  accept: 연속 기록 되찾기
  decline: 괜찮습니다

sync:
  unavailable: 이 브라우저에서는 동기화를 쓸 수 없습니다. 게임은 여기에 저장되어 있고, 나중에 다시 시도합니다.
  quota: 브라우저의 동기화 공간이 가득 찼거나 혼잡합니다. 게임은 여기에 저장되어 있고, 나중에 다시 시도합니다.
  failed: 동기화가 되지 않고 있습니다. 게임은 여기에 저장되어 있고, 나중에 다시 시도합니다.
  newer: 다른 기기가 새 버전을 쓰고 있습니다. 그 기기의 게임을 모두 보려면 여기서도 업데이트하세요.

syncPage:
  title: 동기화
  browser: 브라우저 자체 동기화
  reaches: 확장 프로그램 동기화를 켜면 통계, 게임, 설정, 링크, 최근 기록이 다른 컴퓨터의 {browser}에도 전해집니다.
  reachesNot: 다른 종류의 브라우저에는 전해지지 않으며, 켜져 있는지는 이 페이지에서 알 수 없습니다.
  uninstall: 확장 프로그램을 삭제하면 여기 있는 게임이 지워지고, Chrome에서는 동기화된 모든 컴퓨터에서 지워집니다. 먼저 백업을 저장하거나, 동기화를 켜고 동기화 코드를 보관하세요.
  backup: 백업 저장
  received: '마지막으로 받은 때: {time}'
  nothingReceived: 아직 받은 것이 없습니다
  devices: 내 브라우저
  noDevices: 아직 연락이 온 다른 브라우저가 없습니다.
  thisOne: 이 브라우저
  played: '마지막 게임: {time}'
  notPlayed: 아직 게임하지 않음
  rename: '{name} 이름 바꾸기'

join:
  title: 내 게임이 맞나요?
  games: '찾은 게임: {games, number}'
  browsers: '보낸 곳: {names}'
  text: 모두 이 브라우저에는 없는 게임입니다. 연결하면 여기 있는 게임과 합쳐지며 되돌릴 수 없습니다. 다른 사람의 것이면 취소하세요.
  confirm: 예, 합칩니다

syncCode:
  title: 어느 브라우저에서나 같은 게임
  titleOn: 코드 동기화가 켜져 있습니다
  where: 게임, 링크, 설정을 이 기기에서 암호화해 공개 서버 몇 곳으로 보내므로 그곳에서는 아무도 읽을 수 없습니다. 여느 웹사이트처럼 그 서버도 내 네트워크 주소는 볼 수 있습니다.
  first: 1. 첫 번째 브라우저에서 코드를 받으세요
  make: 내 브라우저 동기화
  second: 2. 다른 브라우저마다 그 코드를 입력하세요
  join: 연결
  next: 다른 브라우저에서 이 페이지를 열고 다음 코드를 입력하세요.
  copy: 코드 복사
  save: 파일로 저장
  fileText: Eight Off 새 탭의 동기화 코드입니다. 어느 브라우저에서든 ‘동기화’ 페이지에 입력하면 내 게임을 가져옵니다.
  holder: 남에게 알려 주지 마세요. 코드가 있으면 누구나 내 진행 상황을 보고 바꿀 수 있습니다. 새로 설치한 뒤에는 이 코드로 게임을 되찾습니다.
  show: 코드 보기
  current: '이 브라우저의 최신 데이터가 확인된 서버: {all, number}곳 중 {count, number}곳'
  sending: 아직 보내는 중입니다. 기록이 많으면 브라우저가 열려 있는 동안 조금씩 보냅니다.
  working: 서버에 연결하는 중…
  change: 코드 바꾸기
  changeTitle: 코드를 바꿀까요?
  changeText: 잃어버린 기기는 이제 새 데이터를 받지 못하고, 서버에는 이전 데이터를 지우도록 요청합니다. 여기 있는 게임은 그대로 남습니다. 다른 브라우저마다 새 코드를 입력해야 합니다.
  leave: 동기화 중지
  leaveText: 모든 내용은 이 브라우저에 남습니다.
  noArchive: 서버는 자원봉사자가 운영하며 오래 보관해 주는 곳이 아니니 가끔 백업을 저장하세요. 기록 중 적어도 최근 {games, number}게임은 서버로 보냅니다.
  toWebdav: WebDAV 사용
  heard: '마지막 연락: {time}'

codeProblem:
  noCode: 첫 번째 브라우저에 나온 코드를 입력하세요.
  shortCode: 너무 짧습니다. 코드는 영문자와 숫자 32자입니다.
  mistyped: 코드에 틀린 글자가 있거나 동기화 코드가 아닙니다. 첫 번째 브라우저의 코드와 비교해 보세요.
  severalCodes: 코드가 여러 개 들어 있습니다. 쓸 코드 하나만 입력하세요.
  longText: 내용이 너무 깁니다. 코드만 입력하세요.
  noData: 코드는 맞지만 서버에 데이터가 없습니다. 코드를 만든 브라우저에서 새 탭을 열고, 잠시 뒤에 다시 해 보세요.
  codeChanged: 다른 브라우저에서 코드를 바꿨습니다. 그곳의 새 코드를 입력하세요. 여기 있는 게임은 안전합니다.
  password: 이 브라우저에 저장된 코드가 손상되었습니다. 다시 입력하세요. 여기 있는 게임은 안전합니다.
  permission: 이 데이터를 보내는 브라우저 권한이 거부되었거나 취소되었습니다. 동기화하려면 허용하세요.
  clock: 이 컴퓨터의 시계가 맞지 않아 서버가 데이터를 받지 않습니다. 날짜, 시간, 시간대를 맞추고 다시 해 보세요.
  unreachable: 어느 서버에도 연결할 수 없습니다. 인터넷이 끊겼거나 방화벽이 막고 있을 수 있습니다. 대신 백업이나 WebDAV로 게임을 옮길 수 있습니다.
  refused: 지금은 이 브라우저의 데이터를 받는 서버가 없습니다. 나중에 다시 시도합니다. 대신 백업이나 WebDAV로 게임을 옮길 수 있습니다.

relayList:
  title: 고급
  help: 서버(Nostr 릴레이)를 한 줄에 하나씩 적습니다. 내 브라우저끼리 적어도 하나는 같아야 합니다.
  save: 목록 저장
  reset: 기본 목록으로 되돌리기
  notRelay: '‘{word}’: 릴레이 주소가 아닙니다. wss://relay.example.com 같은 형태여야 합니다.'
  insecureRelay: '‘{word}’: 암호화된 연결이 아닙니다. wss://로 시작하는 주소를 쓰세요.'
  manyRelays: 목록에는 서버를 {most, number}개까지 넣을 수 있습니다.

relayState:
  current: 최신 데이터 있음
  waiting: 아직 응답 없음
  sending: 보내는 중
  unreachable: 연결할 수 없음
  busy: 대기 요청
  clock: 시계가 틀리다고 함
  refused: 데이터를 받지 않음

webdav:
  title: 내 WebDAV 폴더
  intro: Nextcloud, NAS, WebDAV 서비스의 폴더 하나로 Chrome, Edge, Firefox 사이에서 전체 기록까지 모두 옮깁니다. 브라우저마다 한 번만 연결하세요.
  address: 폴더 또는 Nextcloud 주소
  user: 사용자 이름
  password: 앱 비밀번호
  passwordStays: 비밀번호는 이 브라우저에만 보관됩니다.
  copies: 기록을 지우면 WebDAV 폴더에서도 지워집니다. 다만 Nextcloud 같은 서버는 그곳에서 직접 지울 때까지 휴지통과 파일의 이전 버전에 사본을 남깁니다.
  connect: 연결
  working: 서버에 연결하는 중…
  syncNow: 지금 동기화
  disconnect: 연결 끊기
  allow: 접근 허용
  open: 주소 열기
  reached: '마지막 연결: {time}'
  retry: '다음 시도: {time}'

webdavProblem:
  address: 웹 주소가 아닙니다. https://cloud.example.com 같은 형태여야 합니다.
  insecure: https 주소를 쓰세요. http로는 다른 사람이 비밀번호를 볼 수 있습니다.
  loginInAddress: 주소에서 사용자 이름과 비밀번호를 빼고 각각의 입력란에 넣으세요.
  userName: 사용자 이름에는 콜론(:)을 쓸 수 없습니다.
  permission: 이 서버에 접근하는 브라우저 권한이 거부되었거나 취소되었습니다. 동기화하려면 허용하세요.
  password: 사용자 이름이나 비밀번호가 틀렸습니다. 다시 입력할 때까지 더 시도하지 않습니다.
  loginKind: 서버가 이 로그인 방식(Basic 인증)을 받지 않습니다. 앱 비밀번호를 쓰거나 서버에서 이 방식을 켜세요.
  unreadable: 서버가 폴더의 파일 목록은 보여 주지만, 이 사용자가 모두 읽게 해 주지는 않습니다. 서버에서 다운로드를 허용하세요.
  shares: 폴더 목록만 보여 주는 주소라서 저장할 수 없습니다. 쓰기 권한이 있는 폴더 이름을 덧붙이세요.
  payment: 서비스 업체가 결제를 요구합니다. 요금제에 WebDAV가 들어 있는지, 만료되지 않았는지 확인하세요.
  downloadRedirect: 서버가 다운로드를 다른 호스트로 넘기는데, 이 브라우저는 그곳에서 읽을 수 없습니다. 서버가 파일을 직접 보내도록 설정하세요(흔히 프록시라고 합니다).
  forbidden: 서버가 이 사용자의 폴더 접근을 거부합니다. 주소와 권한을 확인하세요.
  notWebdav: WebDAV 폴더가 아니라 웹페이지입니다. 서버 설정에서 WebDAV 주소를 찾아보세요.
  redirect: 서버가 다른 주소로 넘깁니다. 믿을 수 있는 주소라면 그 주소로 연결하세요.
  certificateOrAway: 서버의 인증서를 신뢰할 수 없거나 서버에 연결할 수 없습니다. 주소를 열면 어느 쪽인지 브라우저가 알려 줍니다.
  unreachable: 서버에 연결할 수 없습니다. 네트워크와 주소를 확인하세요.
  timeout: 서버의 응답이 너무 늦습니다. 나중에 다시 해 보세요.
  readOnly: 읽기 전용 폴더입니다. 쓰기를 허용하거나 다른 폴더를 고르세요.
  full: 서버가 가득 찼습니다. 서버의 공간을 비우세요.
  uploadLimit: 파일이 너무 크다며 서버가 받지 않습니다. 업로드 한도를 높이세요.
  hugeReply: 서버의 응답이 너무 큽니다. 다른 폴더를 고르세요.
  busy: 서버가 바빠서 기다려 달라고 합니다. 나중에 다시 해 보세요.
  serverError: 서버에 오류가 났습니다. 나중에 다시 해 보세요.
  notKept: 서버가 파일을 쓴 그대로 보관하지 않았습니다. 서버를 확인하거나 다른 폴더를 고르세요.

backup:
  exportText: 백업으로 결과, 게임, 설정을 다른 브라우저에 옮길 수 있습니다. 확장 프로그램을 삭제하면 여기 있는 게임이 지워지고, Chrome에서는 동기화된 모든 컴퓨터에서 지워집니다. 먼저 백업을 저장하거나, 동기화를 켜고 동기화 코드를 보관하세요.
  saveFile: 파일 저장
  copyCode: 코드 복사
  code: 백업 코드
  field: 백업 코드 붙여넣기
  check: 코드 확인
  chooseFile: 파일 선택
  previewTitle: '이 백업으로 추가되는 내용:'
  nothingNew: 이 백업의 내용은 이미 모두 여기에 있습니다.
  addPlayed: 게임 수
  addWon: 이긴 게임
  addDailies: 푼 오늘의 판
  addGames: 진행 중인 게임
  addSettings: 설정
  addHistory: 수순이 있는 게임
  addLinks: 링크
  addPuzzles: 퍼즐
  asks: 여기에 진행 중인 게임이 있습니다. 어느 것을 남길지 테이블에서 묻습니다.
  partial: 함께 들어 있는 다른 백업은 읽을 수 없어 뺐습니다.
  resetHistory: 게임 기록과 수순도 지우기
  import: 가져오기
  checking: 백업을 확인하는 중…
  importing: 백업을 가져오는 중…
  imported: 백업을 가져왔습니다.
  empty: 가져올 것이 없습니다. 코드를 붙여 넣거나 파일을 선택하세요.
  tooLarge: 백업이라기에는 너무 큽니다. 한도는 {size}입니다.
  truncated: 백업이 중간에 잘렸습니다. 전체를 복사해 다시 해 보세요.
  damaged: 백업이 손상되어 읽을 수 없습니다.
  foreign: Eight Off의 백업이 아닙니다.
  newer: 새 버전에서 만든 백업입니다. 먼저 확장 프로그램을 업데이트하세요.
  failed: 브라우저 저장소에 오류가 나서 아무것도 바꾸지 않았습니다.
  reset: 통계 초기화
  resetTitle: 모든 통계를 초기화할까요?
  resetText: 결과, 연속 기록, 사다리, 푼 오늘의 판이 동기화된 기기에서도 모두 0이 됩니다. 백업으로 되찾을 수 있습니다.
  resetBackup: 먼저 백업 저장
  resetConfirm: 초기화
  resetDone: 통계를 초기화했습니다.
  pageTitle: 백업과 복원
  pageText: 복원하려면 ‘파일 선택’을 누르고 백업을 고르세요. 바뀌기 전에 무엇이 추가되는지 먼저 보여 줍니다.
  saving: 백업을 브라우저의 다운로드로 보냈습니다. 저장할 곳을 물으면 이 탭을 닫기 전에 답하세요.
  importedAsks: 백업을 가져왔습니다. 테이블에 게임 두 개가 있으니 남길 것을 고르세요.
  eraseDone: 통계를 초기화하고 기록을 지웠습니다.
  addLadder: 사다리 게임

popup:
  continue: 이어 하기
  progress: '{count, number}수 · {time}'
  untouched: 시작할 수 있습니다
  finished: 승리
  practice: 연습
  choice: 두 게임 중 하나를 골라 주세요

settings:
  language: 언어
  browserLanguage: 자동 ({name})
  theme: 테마
  system: 시스템
  light: 밝게
  dark: 어둡게
  table: 테이블
  felt: 초록
  ocean: 바다
  plum: 자두
  clay: 황토
  slate: 회색
  speed: 애니메이션
  'off': 끔
  slow: 느리게
  normal: 보통
  fast: 빠르게
  fourColour: 4색 카드
  leftHanded: 왼손잡이용 배치
  ease: 눈과 손을 편하게
  largePrint: 큰 글씨
  clickToPlace: 눌러서 집고 눌러서 놓기
  play: 게임
  autoplay: 카드를 홈셀로 자동으로 옮기기
  hideTimer: 시간 숨기기
  sounds: 잔잔한 효과음
  liveVerdict: 아직 이길 수 있는지 표시
  shortcuts: 키 하나로 쓰는 단축키
  badge: 툴바 아이콘에 연승 표시
  cover: 새 탭 가리기
  coverFooter: Chrome 새 탭의 아래쪽 막대에는 가렸을 때도 게임 이름이 나옵니다. 막대를 숨기려면 마우스 오른쪽 버튼으로 누르세요.
  newTab: 새 탭
  opensWith: 새 탭을 열면 보일 화면
  game: 내 게임
  daily: 오늘의 판
  puzzle: 퍼즐
  start: 시계와 링크
  clock: 시계
  auto: 자동
  hours12: 12시간
  hours24: 24시간
  links: 링크, 북마크, 검색
  look: 모양
  streaks: 연속 기록
  data: 게임 보관

photo:
  title: 내 사진
  choose: 사진 선택
  change: 바꾸기
  working: 준비하는 중…
  remove: 삭제
  onTable: 카드 뒤 배경에도 표시
  help: 시계 뒤에 보이며 이 기기에만 보관됩니다. {megabytes, number}MB, {megapixels, number}메가픽셀까지 됩니다.

photoProblem:
  empty: 빈 파일입니다.
  tooManyBytes: 파일이 너무 큽니다. 한도는 {megabytes, number}MB입니다.
  tooManyPixels: 사진이 너무 큽니다. 한도는 {megapixels, number}메가픽셀입니다.
  notPicture: 브라우저가 읽을 수 있는 사진이 아닙니다. JPEG, PNG, WebP, AVIF 파일을 고르세요.
  heic: HEIC 형식이라 브라우저가 읽을 수 없습니다. 먼저 JPEG로 저장하세요.
  damaged: 브라우저가 사진을 읽지 못했습니다. 파일이 손상되었거나 일부가 빠졌을 수 있습니다.
  notSaved: 브라우저가 사진을 저장하지 못했습니다. 디스크가 가득 찼을 수 있습니다.

stall:
  text: 이 게임은 며칠째 멈춰 있습니다.
  ask: 아직 이길 수 있을까요?

links:
  title: 링크
  andSearch: 링크와 검색
  addYours: 내 링크 추가
  edit: 링크 편집
  more: 링크 더 보기
  all: 모두 보기
  none: 매일 여는 사이트를 여기에 두고 한 번에 여세요.
  address: 주소
  name: 이름 (선택 사항)
  add: 추가
  save: 저장
  undo: 실행 취소
  change: '{name} 편집'
  remove: '{name} 삭제'
  move: '{name} 옮기기'
  moveHelp: 순서를 바꾸려면 손잡이를 끌거나 손잡이에서 화살표 키를 누르세요.
  added: '{name} 링크를 추가했습니다.'
  addedSeveral: 링크 {total, number}개를 추가했습니다.
  saved: '{name} 링크를 저장했습니다.'
  removed: '{name} 링크를 삭제했습니다.'
  moved: '{name} 링크는 이제 {total}개 중 {place}번째입니다.'
  options: 새 탭에서
  showLinks: 링크 표시
  topSites: 자주 방문
  showTopSites: 자주 방문한 사이트
  showIcons: 브라우저의 사이트 아이콘
  showSearch: 검색창
  symbol: 글자 또는 이모티콘
  dropHelp: 주소 목록을 붙여 넣거나 링크를 페이지에 끌어다 놓아도 됩니다.
  leftOut: '{total, number}개는 추가하지 못했습니다.'
  offerIcons: 사이트마다 고유 아이콘을 표시할까요? 방문한 사이트의 아이콘은 브라우저에 있으므로 아무것도 내려받지 않습니다.
  useIcons: 아이콘 표시
  keepLetters: 글자 그대로
  privacy: 링크는 동기화됩니다. 북마크, 자주 방문한 사이트, 아이콘은 이 브라우저에만 남으며, 브라우저가 먼저 허락을 구합니다.
  denied: 브라우저가 권한을 주지 않았습니다.
  hide: '{name} 숨기기'
  unhide: 숨긴 사이트 다시 표시
  search: 검색
  browserTab: 브라우저 기본 새 탭

linkRefusal:
  empty: example.com 같은 주소를 입력하세요.
  scheme: http와 https 주소만 링크로 쓸 수 있습니다.
  malformed: 웹 주소가 아닙니다. example.com 또는 https://example.com/page 같은 형태여야 합니다.
  noEnding: 주소의 끝부분이 없습니다. example.com처럼 붙여 주세요. 내 네트워크 안의 컴퓨터라면 http://로 시작하세요.
  several: 여기에는 주소를 하나만 입력하세요. 여러 개는 맨 위의 입력란에서 추가하세요.
  password: 링크는 동기화되고 백업에도 들어가므로 주소에서 사용자 이름과 비밀번호를 빼세요.
  tooLong: 주소는 {length, number}자까지 쓸 수 있습니다.
  duplicate: 그 주소의 링크가 이미 있습니다.
  tooMany: 링크는 {total, number}개까지 둘 수 있습니다. 먼저 하나를 삭제하세요.
  noRoom: 주소를 모두 합치면 너무 길어 동기화할 수 없습니다. 긴 주소를 줄이거나 삭제하세요.
  symbol: 타일에는 두 글자나 이모티콘 하나가 들어갑니다.
  longList: 내용이 너무 깁니다. 목록은 {length, number}자까지 됩니다.

bookmarks:
  title: 북마크
  bar: 북마크바
  choose: 표시할 폴더
  more: 더 보기
  unnamed: 이름 없는 폴더
  leave: '{name}에서 나가기'
  empty: 이 폴더에는 웹페이지가 없습니다.
  gone: 고른 폴더가 없어져서 북마크바를 표시합니다.
  leftOut: 북마크는 읽기만 하고 바꾸지 않습니다. 웹페이지만 표시하며 북마클릿, 파일, 브라우저 자체 페이지는 표시하지 않습니다.

keys:
  title: 단축키
  cards: 카드
  game: 게임
  arrows: 카드 사이 이동
  enter: 카드 옮기기
  space: 카드 집기 또는 놓기
  escape: 제자리에 놓기
  columns: 열의 카드 옮기기 또는 열에 놓기
  cells: 셀의 카드 옮기기 또는 셀에 놓기
  toCell: 카드를 셀로 옮기기
  needed: 홈셀에 필요한 카드 표시
  cover: 모든 새 탭 가리기 또는 보이기
  list: 단축키 목록
  nameEnter: Enter
  nameSpace: Space
  nameEscape: Esc
  nameShift: Shift
  nameControl: Ctrl
  layout: 숫자 키는 자판 배열과 상관없이 키보드에서의 위치대로 작동합니다.

guide:
  dealTitle: 카드 배치
  dealText: 52장 모두 앞면이 보입니다. 여덟 열에 여섯 장씩 놓고, 남은 네 장은 셀 여덟 곳 중 네 곳에 놓습니다. 숨은 카드가 없어서 미리 생각하면 거의 모든 판을 이길 수 있습니다.
  goalTitle: 목표
  goalText: 홈셀 네 곳에 무늬별로 에이스부터 킹까지 쌓습니다. 홈셀로 옮기는 것은 세지 않고, 나머지는 한 번에 한 수입니다. 기준 수는 그 판을 이기는 데 필요한 가장 적은 수입니다.
  buildTitle: 같은 무늬로 내려 쌓기
  buildText: 카드는 무늬가 같고 숫자가 하나 큰 카드 위에만 놓을 수 있습니다.
  cellTitle: 셀과 빈 열
  cellText: 셀에는 아무 카드나 한 장 놓을 수 있습니다. 빈 열에는 킹이나 킹으로 시작하는 묶음만 놓을 수 있습니다.
  runTitle: 묶음 옮기기
  runText: 묶음은 빈 셀 수보다 한 장 많은 것까지 한 번에 옮깁니다. 빈 셀이 두 개면 세 장을 옮길 수 있습니다. 빈 열은 보탬이 되지 않습니다.
  freecellTitle: 프리셀을 아신다면
  freecellText: 셀이 네 개가 아니라 여덟 개지만 절반은 찬 채로 시작합니다. 색을 번갈아 쌓지 않고 같은 무늬로 쌓으며, 빈 열에는 킹만 놓습니다.
  strategyTitle: 요령
  strategyAces: 에이스부터 꺼내세요. 낮은 카드가 가장 얕게 묻힌 열에서 시작하세요.
  strategyRuns: 묶음을 만드세요. 같은 무늬 위에 놓은 카드는 셀이 필요 없습니다.
  strategyCells: 셀을 비워 두세요. 채우기 전에 그 카드를 어떻게 뺄지 생각하세요.
  strategyColumns: 빈 열에 매달리지 마세요. 옮길 킹이 없으면 쓸모가 없습니다.
