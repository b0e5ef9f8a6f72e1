# The source of every translation. A language is one file in this folder, named by its BCP 47 tag, with these keys.
# `npm run -s check-language TAG` names whatever is missing or wrong in it.
#
# Messages are in ICU MessageFormat:
#   {name}                                            filled in by the game
#   {count, number}                                   a number, which a translation may make a plural of
#   {count, plural, one {# move} other {# moves}}     needs every plural form that CLDR gives the language
#
# The names of cards and piles can inflect. Give a name forms of your own choosing, and ask for one with `_`:
#   queen: '{form, select, acc {даму} other {дама}}'
#   pickedUp: Вы взяли {card_acc}.
# The form passes from {card} to its {rank} and {suit}, unless `board.card` asks for another, as in {suit_gen}.
#
# "Short" marks a label with little room. "Spoken" marks a text that only a screen reader says.

language:
  # In the language itself, as the list of languages shows it.
  name: English
  # ltr or rtl.
  direction: ltr
  # A numbering system of Intl. The cards' ranks are always in `latn`.
  digits: latn
  # Further browser languages that get this file. A longer tag, such as en-GB here, needs no entry.
  serves: []
  # The folders of `_locales` in which browsers look for the extension's name.
  folders: [en]
  # What a spreadsheet in this language calls TRUE and FALSE. A deal so named is exported as text.
  truthWords: [true, false]

# Shown by the browser and the stores: at most 45 and 132 characters. "Eight Off" is never translated.
extension:
  name: Eight Off New Tab
  description: A game of Eight Off solitaire on every new tab, with a daily deal, hints that win, and streaks that follow you.

# For the stores, not packed. The build writes it to .output/listings. The description needs 250 characters.
listing:
  purpose: 'New tab page: a game of Eight Off solitaire, with your own links beside it.'
  description: |
    Open a new tab and your game of Eight Off is there, just as you left it, with your links beside it. Make a move or two, then carry on with your day.

    Eight Off is FreeCell's cousin: every card face up, eight cells, and columns built in suit. A two-minute lesson teaches it.

    - Every random deal can be won, and there is a daily deal with a streak to keep.
    - Review any finished game: see which move cost what, and retry from there.
    - Short puzzles, hints that give their reason, and a history of every game.
    - For higher stakes, a ladder with ever fewer cells, and runs of puzzles that get harder.
    - Your bookmarks and your own photo, large print, and thirty languages.
    - One key turns the page into a plain start page with the time and your links.
    - Progress follows you through your browser's sync, and between Chrome and Firefox with one code or your own WebDAV folder.

    No ads, no account, no tracking. It works offline.

# The terms that the language's players use, to which the messages keep. Not packed.
glossary:
  # The kind of game.
  solitaire: solitaire
  # One shuffle, with its number. Not the playing of it.
  deal: deal
  # One attempt at a deal.
  game: game
  move: move
  suit: suit
  # One of the eight piles of the tableau.
  column: column
  # A place for one card, as in FreeCell.
  cell: cell
  # One of the four piles that are built up from the Ace.
  foundation: foundation
  # Cards in order in one suit, which move together.
  run: run
  # The fewest moves that can win a deal, as in golf.
  par: par
  # The deal of the day, the same for everybody.
  daily: daily deal
  # Wins, or days, in a row.
  streak: streak
  hint: hint
  # The analysis of a finished game, move by move.
  review: review
  # A short position to win in a given number of moves.
  puzzle: puzzle
  # A way to play in which each rung takes a cell away.
  ladder: ladder
  # A step of the ladder.
  rung: rung

page:
  title: Eight Off
  # The tab's title while the game is hidden: the browser's own words for a new tab.
  blankTitle: New Tab
  # Leaves the cover, a plain page with a clock that hides the game. It must not give the game away.
  uncover: Go back
  close: Close
  cancel: Cancel
  # Closes a notice.
  dismiss: Dismiss
  copied: Copied
  copyFailed: Could not copy
  play: Play Eight Off

# Spoken, and in hints. These and the suits may have forms.
rank:
  ace: Ace
  two: Two
  three: Three
  four: Four
  five: Five
  six: Six
  seven: Seven
  eight: Eight
  nine: Nine
  ten: Ten
  jack: Jack
  queen: Queen
  king: King

suit:
  clubs: Clubs
  diamonds: Diamonds
  hearts: Hearts
  spades: Spades

# Mostly spoken. `card`, `column`, `cell` and `foundation` may have forms, and the last three are the {pile}.
board:
  label: Eight Off table
  keysHelp: Arrow keys move between cards, Enter plays one, and Space picks one up.
  keysList: Press the question mark for all keys.
  card: '{rank} of {suit}'
  column: column {number}
  cell: cell {number}
  foundation: '{suit} foundation'
  # Where a card lies.
  cardAt: '{card}, {pile}'
  # The count is of the cards that lie on it.
  cardUnder: '{card}, {pile}, under {count, plural, one {# card} other {# cards}}'
  emptyPile: '{pile}, empty'

# Spoken after an action.
say:
  # Also shown. It must suit both a move that was made and one that is proposed.
  move: '{card} to {pile}.'
  autoplay: '{count, plural, one {# more card went to its foundation} other {# more cards went to the foundations}}.'
  undo: Move undone.
  redo: Move redone.
  restart: Back at the start of the deal.
  deal: Deal {deal} is on the table.
  pickedUp: '{card} picked up. Choose a pile, then press Space.'
  chosen: '{card} picked up. Choose where it goes.'
  putBack: Put back.
  # {cards} is a list of cards with their places.
  needed: 'Needed next: {cards}.'
  won: You won in {count, plural, one {# move} other {# moves}}.

# Why a move is not allowed. One line under the cards.
refusal:
  onFoundation: A card stays on its foundation, unless you undo.
  buried: That card is covered. Only a run in one suit moves together.
  samePile: The card is already there.
  cellTaken: A cell holds one card.
  oneCardOnly: Only one card at a time can go there.
  kingOnly: Only a King, or a run led by a King, can fill an empty column.
  wrongSuit: That foundation is for another suit.
  aceOnTop: Nothing can be built on an Ace.
  cellsFull: That card has nowhere to go, and every cell is full.
  nowhere: There is nowhere to put that yet.
  foundationNeeds: That foundation needs the {card} next.
  columnNeeds: Columns build down in suit, so only the {card} fits there.
  # {empty} is the number of empty cells, and may be 0.
  tooLong: Moving {cards, plural, one {# card} other {# cards}} needs {count, plural, one {# empty cell} other {# empty cells}}; you have {empty, number}.

# One line under the cards.
notice:
  stuck: No legal move is left.
  stale: The game had moved on elsewhere, so your last move was not made. This is the latest position.
  # {reason} is a whole sentence from `reason`. "Hint" is the button `action.hint`.
  hint: 'Hint: {card} to {pile}. {reason} Press Hint again to play it.'
  lost: This position cannot be won.
  # The solver is the part of the program that searches for a win.
  noHint: The solver has no answer for this position.
  rewound: 'Move {number} lost the game: {card} to {pile}. From here it can still be won.'
  unwinnableDeal: This deal cannot be won. Leaving it is no loss.
  practice: 'Practice: this replay adds no game and no streak.'
  gaveUp: A new deal. Want to see where the last one went wrong?
  restarted: Back at the start. Redo brings your moves back.
  alreadyWon: Your win stands. Any new move is practice.
  makingPuzzle: Making the puzzle…
  winnable: This game can still be won.
  unfinishedDaily: You have not finished this daily deal. Press Daily for today’s.
  confirmCell: Picked up. Choose an empty cell for the card, or the card again to put it back.
  # The move would leave the player with no legal move.
  confirmLast: That would leave no move. To play it anyway, choose the marked place.
  noDeal: The deal could not be made. Try again.
  badDate: The date in this link is not valid.

# Short. A sign that says whether the game can still be won.
verdict:
  winnable: Winnable
  unwinnable: Unwinnable
  unknown: Unknown

problem:
  failed: The browser could not save your latest change. Play goes on, and the next move tries again.
  corrupt: The saved game could not be read. It has been set aside, and this is a fresh deal. If sync holds a copy, the game will come back.
  newer: A newer version of this extension saved data here. It is left untouched, so your changes are not saved until you update.

# Shown to a newcomer, on one line.
tip:
  focus: A new tab starts in the address bar. Press Esc or click the table to use the keys, and ? to list them.
  needed: Click a foundation to see where its next card lies. Stuck? Hint knows a winning line.
  # Short.
  next: Next
  # Short.
  done: Got it
  goal: Move every card to the four foundations, Ace to King by suit. Click a card to play it, or drag it.
  # Short.
  lesson: Learn in 2 minutes

# Short: buttons of the toolbar, each with a name of its own. One word if there is one.
action:
  # Spoken.
  toolbar: Game controls
  undo: Undo
  redo: Redo
  hint: Hint
  # Back to the start of the same deal.
  restart: Restart
  newGame: New game
  # The daily deal.
  daily: Daily
  statistics: Statistics
  guide: How to play
  settings: Settings
  # Plays the remaining cards to the foundations.
  finish: Finish
  # Under the cards. It may be longer.
  rewind: Back to the last winnable position
  # A tooltip: "Undo (Z)".
  withKey: '{action} ({key})'
  puzzle: Puzzle
  # A noun or a verb.
  review: Review

# Short: captions of the figures above the cards.
figure:
  moves: Moves
  par: Par
  # In place of par, when the solver cannot prove that nothing is shorter.
  bestFound: Best found
  time: Time
  streak: Streak

# Short. How hard a deal is.
level:
  # Any level.
  any: Any
  easy: Easy
  medium: Medium
  hard: Hard

deal:
  # Short. It holds the language's word for "deal".
  number: Deal {deal}
  # Short. {date} is a day and a month.
  daily: Daily, {date}
  title: Choose a deal
  # The caption of the present deal's number.
  current: On the table
  copy: Copy number
  field: Deal number or name
  fieldHelp: Any words name a deal, and it is the same deal for everybody.
  # Short. A verb.
  play: Play
  level: Level of random deals
  random: Random deal
  empty: Type a deal number or a name.
  range: A deal number is a whole number from 1 to {max, number}.
  tooLong: A deal name can have at most {max, plural, one {# character} other {# characters}}.
  readsName: This is read as a name, not a number. A name gives everybody the same deal.

# The question before an unfinished game is given up.
leave:
  title: Leave this game?
  # While a puzzle or the like is on the table. {deal} is a title such as "Deal 8".
  unseen: This is about your own game ({deal}), not the one that you see.
  loss: It will count as a loss.
  streak: It will count as a loss, and end your streak of {count, plural, one {# win} other {# wins}}.
  unwinnable: This deal cannot be won, so leaving it is no loss.
  daily: Your game on the daily deal of {date} is not finished. Opening another date discards its moves.
  restartTitle: Restart this deal?
  restart: You are already playing it. A restart is no loss, and Redo brings your moves back.
  stay: Keep playing
  # Leaves the game.
  confirm: Leave it

offer:
  regular: You also played on another device. Which game do you want to keep?
  daily: You also played the daily deal on another device. Which game do you want to keep?
  # This device's game.
  mine: Keep this device’s
  theirs: Take the other
  # {deal} is a title, such as "Deal 200".
  summary: '{deal}, {count, plural, one {# move} other {# moves}}'

win:
  title: You won
  titleAtPar: A perfect game
  titleDaily: Daily deal solved
  atPar: No shorter win exists.
  overPar: '{count, plural, one {# move} other {# moves}} over par.'
  overBest: '{count, plural, one {# move} other {# moves}} more than the best line found.'
  # A "line" is a series of moves.
  atBest: The solver found nothing shorter.
  helped: Won with help, so it sets no record.
  late: Solved late, so it does not count for the streak.
  replay: Replay this deal
  # Plays the shortest win on the table.
  watch: Watch par
  copy: Copy result
  today: Today’s daily
  # Short.
  back: Back to my game
  # Copied for a friend. {moves} is `resultMoves`, `resultPar` or `resultBest`, and {time} is like 3:10.
  result: 'Eight Off daily, {date}: {moves} in {time}'
  resultMoves: '{count, plural, one {# move} other {# moves}}'
  # {moves} is `resultMoves`.
  resultPar: '{moves} (par {par})'
  resultBest: '{moves} (best found {par})'
  titlePractice: Won in practice
  reopened: The statistics were reset, so this date is open. A replay counts.
  # To pin is to keep the extension's icon on the browser's toolbar.
  pin: Pin Eight Off in the browser’s extensions menu, and your streaks are one click away.

# What a player leaned on. {aids} is a list of `hint`, `undo` and `verdict`, so give those the form that fits there.
aid:
  used: Played with {aids}.
  # {result} is a score, such as `share.result`.
  result: '{result}, with {aids}'
  # The heading of a column in the exported table, over such a list or `none`.
  column: Played with
  none: nothing
  hint: help
  undo: undo
  # Quotes `verdict.winnable`.
  verdict: the “Winnable” sign

# Short badges on a win.
honour:
  first: Your first win
  time: 'New record: best time'
  moves: 'New record: fewest moves'
  longest: 'New record: longest streak'
  wins: '{count, plural, one {# win} other {# wins}} in a row'
  # The count is of days.
  days: A daily streak of {count, number}

# The controls while the shortest win is played on the table.
watch:
  label: The par line
  progress: Move {number} of {total}
  previous: Previous move
  next: Next move
  # Starts the playback.
  play: Play
  pause: Pause
  stop: Stop watching

explain:
  par: Par is the fewest moves that can win. Moves to a foundation are free.
  # Short: written in an empty cell, to say what it takes.
  cell: Any one card
  # Very short: a tag on a card that a foundation needs next.
  needed: Next up
  marked: The foundations need the marked cards next.

side:
  # Very short: written in a small picture of a cell.
  cell: Cell
  again: Try again

lesson:
  title: Lesson
  start: Take the two-minute lesson
  step: Step {number} of {total}
  skip: Skip the lesson
  keys: 'By keyboard: the arrow keys move between cards, and Enter plays one.'
  stray: That is allowed, but for now follow the arrow.
  foundationTitle: Foundations
  foundationText: You win when every card is on the four foundations. Each takes one suit, from Ace up to King.
  foundationTask: Click the Ace of Spades, or drag it to its foundation.
  # In its place, with the setting `settings.clickToPlace`.
  pickTask: Click the Ace of Spades, and then its foundation.
  cellTitle: Cells
  cellText: Each of the eight cells holds any one card. Use them to dig out the cards that you need.
  cellTask: The Nine of Hearts covers an Ace. Move it to a cell.
  buildTitle: Build down in suit
  buildText: In the columns, a card goes only on the next higher card of its own suit. That spares a cell.
  buildTask: Put the Seven of Hearts on the Eight of Hearts.
  kingTitle: Kings
  kingText: The cards that you freed went up, and a column is empty. Only a King can fill it.
  kingTask: Move the King of Spades to the empty column.
  runTitle: Runs
  runText: Cards in order in one suit move together, as one move. You can move one card more than you have empty cells.
  runTask: Play the Queen of Spades onto the King. The Jack and Ten come along.
  parTitle: Par
  parText: Par is the fewest moves that can win. Moves to a foundation are free, and Undo and Hint are always there.
  parTask: 'Now on your own: free the Threes, and win in two moves.'
  doneTitle: You know the game
  doneText: That is every rule. Your own deal is waiting, and each new tab carries on where you left off.
  play: Play

review:
  working: Checking the moves
  overPar: '{count, plural, one {# move} other {# moves}} over par'
  lostAt: Lost at move {number}
  winnable: It could still be won
  unwinnable: This deal cannot be won
  unfinished: The solver could not finish
  moves: The moves of the game
  # The caption before a number.
  graph: Moves wasted
  move: Move {number}
  # The position after the last move.
  end: The end
  # One of perhaps several equally good moves.
  best: A best move
  wasted: Wasted {count, plural, one {# move} other {# moves}}
  # This move lost the game.
  lost: Lost the game
  # This move came after the game was lost.
  afterLoss: Already lost
  unknown: Not known yet
  # {verdict} is one of this section's short judgements.
  unproven: '{verdict} (not proven)'
  # Short. These three are captions over the picture of a move.
  played: You played
  better: Better
  # The best next move in a game that was left unfinished.
  wayOn: The way on
  watch: Watch the best line from here
  nextMistake: Next mistake
  retry: Retry from here
  back: Back to the review
  resume: Resume the retry

# The one lesson of a game. A sentence on the mistake is followed by `wasted` or `lost`. "Move" is a noun. To build is
# to put a card on the next higher one of its suit.
takeaway:
  title: Takeaway
  foundation: Move {number} played the {card} elsewhere when it could go to its foundation.
  idle: Move {number} only moved the {card} sideways, which opened nothing.
  missedBuild: Move {number} filled a cell with the {card} when a build was there.
  emptyColumn: Move {number} emptied a column with no King ready to take it.
  lastCell: Move {number} filled the last empty cell with the {card}.
  buried: Move {number} put the {card} in the way of the {needed}, which its foundation needed next.
  cell: Move {number} put the {card} in a cell.
  build: Move {number} built the {card} on another card.
  king: Move {number} gave an empty column to the {card}.
  wasted: That cost {count, plural, one {# move} other {# moves}}; better was {card} to {pile}.
  lost: That lost the game; {card} to {pile} would have kept it winnable.
  # The game was left unfinished, this many moves from a win.
  onCourse: None of these moves was wasted, and {count, plural, one {# more move} other {# more moves}} would have won.
  flawless: 'None of these moves was wasted: no shorter win exists.'
  unwinnable: No move was to blame, because this deal cannot be won.
  unproven: The solver could not prove any of these moves a mistake.

# Playing on from an earlier move of a finished game.
retry:
  title: Retry from move {number}
  free: This counts for nothing, and your own game waits.
  wonAtPar: Won at par
  before: In the game, you took {count, plural, one {# move} other {# moves}} from here.
  saved: That is {count, plural, one {# move} other {# moves}} fewer than in the game.
  rescued: You won a game that had got away.

puzzle:
  number: Puzzle {number}
  winIn: Win in {count, plural, one {# move} other {# moves}}
  free: Moves to a foundation are free.
  # The move was correct.
  right: Right. {count, plural, one {# move} other {# moves}} to go.
  wasted: 'Not that one: it takes {count, plural, one {# move} other {# moves}} more.'
  lost: 'Not that one: it loses the game.'
  takeBack: Take it back
  solved: Solved
  # The caption of a number.
  count: Puzzles solved
  next: Next puzzle
  own: From your games ({count, number})
  ownTitle: Your deal {deal}, move {number}
  ownTask: Find a best move
  ownText: You went wrong here once. One move solves it.
  helped: Solved with a hint, so it does not count.
  later: It will come back later, for another first try.

# A puzzle run: puzzles one after another, until the third miss. It is not a run of cards.
run:
  rules: Each puzzle is harder than the last. There is no hint and no undo, and three misses end the run.
  missed: Missed
  wrong: After that move, the goal was out of reach.
  over: The run is over
  record: That is your best run.
  # Short. These four are captions of figures.
  solved: Solved
  misses: Misses
  best: Best run
  hardness: Hardness
  answer: Watch the answer
  again: New run

ladder:
  title: Ladder
  rung: Rung
  onRung: Rung {number}
  game: Ladder, rung {number}
  cells: '{count, plural, one {# cell} other {# cells}}'
  rules: No undo and no hints. Every deal can be won, and a loss goes down a rung.
  toClimb: '{count, plural, one {# more win climbs} other {# more wins in a row climb}} a rung.'
  top: This is the top rung. The run of wins goes on counting.
  # {onward} is the sentence `toClimb`, `top` or `climbed`.
  won: Won. {onward}
  climbed: Up to rung {number}, with one cell fewer.
  lost: Lost. You are on rung {number}. The review shows how it could be won.
  fell: Lost. Down to rung {number}. The review shows how it could be won.
  contested: This deal was played in two browsers. The moves made first count, so it goes on from here.
  # Short. This and the next are captions of figures.
  run: Wins in a row
  # Shown under `stats.bestStreak`, so it must differ from that.
  bestRun: Best run
  giveUp: Give up
  giveUpTitle: Give up this game?
  giveUpText: It will count as a loss, and you go down to rung {number}.
  next: Next deal

modes:
  title: More ways to play
  # Short, as is `runText`: a button's second line.
  ladderText: Fewer cells, no undo
  run: Puzzle run
  runText: Until you miss three

share:
  action: Share
  hint: Copies your score and a challenge, with no spoiler
  # As `win.result`.
  result: 'Eight Off: {moves} in {time}'
  # To beat is to win in fewer moves. A friend's game reads the count back from this and from `challengeAtPar`, so it
  # must be in digits in every form, within the first 40 characters.
  challenge: Can you beat {count, plural, one {# move} other {# moves}}?
  toBeat: 'To beat: {count, plural, one {# move} other {# moves}}'
  beaten: You beat {count, plural, one {# move} other {# moves}}.
  matched: You matched {count, plural, one {# move} other {# moves}}.
  best: 'Your best on this deal: {count, plural, one {# move} other {# moves}}'
  neverWon: You have played this deal before, without a win.
  challengeAtPar: Can you match {count, plural, one {# move} other {# moves}}?
  toMatch: 'To match: {count, plural, one {# move} other {# moves}}'
  helped: You reached {count, plural, one {# move} other {# moves}} with help, so it does not count.

history:
  title: History
  open: History and trends
  games: Games
  count: '{count, plural, one {# game} other {# games}}'
  reading: Reading older games…
  # Short, down to `actions`: the headings of columns.
  date: Date
  deal: Deal
  name: Name
  level: Level
  result: Result
  overPar: Over par
  seconds: Seconds
  actions: Actions
  all: All
  kind: Kind of game
  # A game that is not a daily deal.
  regular: Regular
  # Short, as is `replay`: a button in each row.
  review: Review
  replay: Replay
  noMoves: Moves not kept
  noMatch: No game fits these filters.
  notKept: That game is not in this browser’s history.
  unreadable: Some games could not be read, and are left out.
  export: Export CSV
  separator: Separator
  # Follows `export`.
  comma: with commas
  semicolon: with semicolons
  separatorHelp: If your spreadsheet shows everything in one column, choose the other one.
  trends: Trends
  overall: Overall
  byLevel: By level
  # The figures as a table, in place of a plot.
  table: Table
  hour: By hour
  day: By day
  week: By week
  month: By month
  year: By year
  winRateNote: Regular games
  overParNote: Regular wins without help
  # Spoken. {first} and {last} are figures, and {from} and {to} their dates.
  trend: '{series}: from {first} ({from}) to {last} ({to}).'
  noTrend: No such games yet.
  emptyText: Every game that you win or leave will be listed here, ready to review.

mistakes:
  title: Costliest mistakes
  reviewed: 'Last games reviewed: {count, number}'
  # This kind of mistake lost that many games.
  lost: Lost {count, plural, one {# game} other {# games}}
  puzzles: Puzzles ({count, number})
  # More puzzles of this kind will come back later.
  later: More later
  # The kinds of mistake, as headings. See `takeaway`.
  foundation: A foundation move missed
  idle: A move that opened nothing
  missedBuild: A cell instead of a build
  emptyColumn: A column emptied with no King
  lastCell: The last cell filled
  buried: A needed card covered
  cell: The wrong card in a cell
  build: The wrong build
  king: The wrong King move

# Why the hint's move is good. "It" is that move, and to go up is to go to a foundation.
reason:
  foundation: A foundation move is free, and always safe.
  free: It frees the {card}, which goes up at once.
  dig: It digs toward the {card}, which goes up in {moves, plural, one {# move} other {# moves}}.
  landing: It lets the {card} go on the {onto} in {moves, plural, one {# move} other {# moves}}.
  column: It clears a column for the {card} in {moves, plural, one {# move} other {# moves}}.
  cell: It frees a cell on the way to the {card}, which goes up in {moves, plural, one {# move} other {# moves}}.
  win: It leads to a win in {count, plural, one {# move} other {# moves}}.

# Down to `bestDailyStreak`, short captions of figures.
stats:
  played: Played
  won: Won
  winRate: Win rate
  streak: Win streak
  bestStreak: Best streak
  bestTime: Best time
  averageTime: Average time
  fewestMoves: Fewest moves
  winsAtPar: Wins at par
  overPar: Average over par
  dailyStreak: Daily streak
  bestDailyStreak: Best daily streak
  recentSummary: Recent games, {won, number} won and {lost, number} lost
  # Short, like the next two: the result of one game.
  resultWon: Won
  resultHelped: Won with help
  resultLost: Lost
  emptyTitle: No games finished yet
  emptyText: Open a new tab and play a few moves. Your wins and streaks will gather here.
  onlyDailies: These figures are for regular games. Your daily deals are in the calendar.
  unreadable: The browser could not read your statistics.
  corrupt: Some stored results could not be read. They are kept, and a backup or sync can restore them.
  newer: Your results were saved by a newer version of this extension. Update it to see them.
  # Short, like the next two: tabs.
  tabResults: Results
  tabDaily: Daily
  tabBackup: Backup
  whatCounts: Wins with help count in the average time, but set no best time, fewest moves or par figure.
  unhelpedStreak: Streak without help
  bestUnhelpedStreak: Best without help

calendar:
  previous: Previous month
  next: Next month
  todayDone: Today’s deal is solved.
  todayOpen: Today’s deal is open.
  # Plays today's deal.
  play: Play it
  solved: Solved
  # Solved after its date.
  late: Solved late
  # Spoken. {state} is `solved`, `late` or `rest.day`.
  day: '{date}: {state}'

# Weekdays on which the daily deal may be skipped.
rest:
  title: Rest days
  help: They don’t break the daily streak, and count if solved.
  day: Rest day
  # {days} is a list of weekdays in their plain form, and the count is of days.
  offer: Make {days} rest days, and your daily streak is back at {count, number}.
  accept: Restore my streak
  decline: No, thanks

sync:
  unavailable: Sync is not available in this browser. Your games are saved here, and it will try again.
  quota: The browser’s sync storage is full or busy. Your games are saved here, and it will try again.
  failed: Sync is failing. Your games are saved here, and it will try again.
  newer: Another device runs a newer version. Update this one to see all of its games.

syncPage:
  title: Sync
  browser: This browser’s own sync
  # {browser} is a name, such as Chrome.
  reaches: With sync for extensions switched on, it carries your statistics, games, settings, links and newest history to {browser} on your other computers.
  reachesNot: It reaches no other kind of browser, and this page cannot see whether it is on.
  uninstall: Uninstalling erases your games here, and in Chrome on every synced computer. First save a backup, or turn on sync and keep your sync code.
  backup: Save a backup
  # {time} is a time, with a date if it was not today.
  received: 'Last received: {time}'
  nothingReceived: Nothing received yet
  devices: Your browsers
  noDevices: No other browser has been heard from.
  thisOne: This browser
  played: 'Last played: {time}'
  notPlayed: Not played yet
  rename: Rename {name}

# Asked before this browser's games are merged with those found through sync.
join:
  title: Are these your games?
  games: 'Games found: {games, number}'
  browsers: 'From: {names}'
  text: None of them is in this browser. Joining merges them with the games here, for good. If they are somebody else’s, cancel.
  confirm: Yes, merge them

syncCode:
  title: One game in all your browsers
  titleOn: Sync by code is on
  where: Your games, links and settings go to a few public servers, encrypted on this device so that nobody there can read them. Like any website, those servers see your network address.
  first: 1. In the first browser, get a code
  make: Sync my browsers
  second: 2. In each of the others, enter that code
  # Short. A button beside the field for the code.
  join: Join
  next: 'In your other browser, open this page and enter this code:'
  copy: Copy the code
  save: Save as a file
  fileText: This is your sync code for Eight Off New Tab. Enter it on the Sync page of any browser to get your games there.
  holder: 'Keep it to yourself: anyone who has the code can read and change your progress. After a new installation, it brings your games back.'
  show: Show the code
  current: 'Servers checked to hold this browser’s latest data: {count, number} of {all, number}'
  sending: Still sending. A long history goes bit by bit, for as long as the browser is open.
  working: Contacting the servers…
  change: Change the code
  changeTitle: Change the code?
  changeText: A lost device gets nothing new from then on, and the servers are asked to drop the old data. Your games stay here. Each of your other browsers will need the new code.
  leave: Stop syncing
  leaveText: Everything stays in this browser.
  noArchive: The servers are run by volunteers and are no archive, so save a backup now and then. They get at least the newest {games, plural, one {# game} other {# games}} of your history.
  toWebdav: Use WebDAV
  heard: 'Last heard from: {time}'

codeProblem:
  noCode: Enter the code that your first browser shows.
  shortCode: That is too short. A code has 32 letters and digits.
  mistyped: That code has a mistake in it, or is no sync code. Compare it with the one in your first browser.
  severalCodes: That text holds more than one code. Enter only the one you want.
  longText: That text is too long. Enter only the code.
  noData: The code is right, but the servers hold nothing for it. Open a new tab in the browser that made it, wait a moment, and try again.
  codeChanged: This code was changed in another browser. Enter the new one from there. Your games are safe here.
  password: The code stored in this browser is damaged. Enter it again. Your games are safe here.
  permission: The browser’s permission to send this data was refused or taken back. Allow it to sync.
  clock: This computer’s clock is wrong, so the servers refuse its data. Set the date, the time and the time zone, and try again.
  unreachable: None of the servers can be reached. You may be offline, or a firewall may block them. A backup or WebDAV can carry your games instead.
  refused: None of the servers takes this browser’s data just now. It will try again. A backup or WebDAV can carry your games instead.

relayList:
  title: Advanced
  help: The servers (Nostr relays), one a line. Your browsers must have at least one in common.
  save: Save the list
  reset: Back to the standard list
  notRelay: “{word}” is not a relay’s address. It should look like wss://relay.example.com.
  insecureRelay: “{word}” has no encrypted connection. Use an address that starts with wss://.
  manyRelays: The list can hold {most, plural, one {# server} other {# servers}} at most.

# Short. The state of one server.
relayState:
  current: Has the latest data
  waiting: No answer yet
  sending: Sending
  unreachable: Cannot be reached
  busy: Asks to wait
  clock: Says the clock is wrong
  refused: Does not take the data

webdav:
  title: Your WebDAV folder
  intro: A folder on your Nextcloud, NAS or WebDAV host carries everything, the whole history too, between Chrome, Edge and Firefox. Connect it once in each.
  address: Address of the folder or Nextcloud
  user: User name
  # A password that the provider makes for one program.
  password: App password
  passwordStays: The password is kept only in this browser.
  copies: If you erase your history, it leaves your WebDAV folder too. But a server such as Nextcloud keeps copies in its trash and in older versions of files, until you delete them there.
  connect: Connect
  working: Contacting the server…
  syncNow: Sync now
  disconnect: Disconnect
  allow: Allow access
  open: Open the address
  reached: 'Last contact: {time}'
  retry: 'Next try: {time}'

webdavProblem:
  address: That is not a web address. It should look like https://cloud.example.com.
  insecure: Use an https address. With http, others could read your password.
  loginInAddress: Take the user name and password out of the address, and put them in their fields.
  userName: A user name cannot contain a colon.
  permission: The browser’s permission to reach this server was refused or taken back. Allow it to sync.
  password: The user name or password is wrong. Nothing more is tried until you enter them again.
  loginKind: The server does not take this kind of login (Basic authentication). Use an app password, or switch it on there.
  unreadable: The server lists the folder’s files, but does not let this user read all of them. Allow downloads there.
  shares: Nothing can be saved at this address, which only lists folders. Add the name of one that you may write to.
  payment: The provider asks for payment. Check that your plan includes WebDAV and has not run out.
  downloadRedirect: The server sends downloads to another host, which this browser cannot read from. Set the server to deliver files itself (often called proxy).
  forbidden: The server denies this user access to the folder. Check the address and the rights.
  notWebdav: This is a web page, not a WebDAV folder. Look up the WebDAV address in your server’s settings.
  redirect: The server redirects to another address. Connect with that one, if you trust it.
  certificateOrAway: Either the server’s certificate is not trusted, or the server cannot be reached. Open the address, and the browser says which.
  unreachable: The server cannot be reached. Check the network and the address.
  timeout: The server took too long to answer. Try again later.
  readOnly: The folder is read-only. Allow writing, or choose another.
  full: The server is full. Free some space there.
  uploadLimit: The server refuses a file as too large. Raise its upload limit.
  hugeReply: The server’s reply is too large. Choose another folder.
  busy: The server is busy and asks to wait. Try again later.
  serverError: The server reports an error. Try again later.
  notKept: The server did not keep a file as it was written. Check it, or choose another folder.

backup:
  exportText: A backup carries your results, games and settings to another browser. Uninstalling erases your games here, and in Chrome on every synced computer. First save a backup, or turn on sync and keep your sync code.
  saveFile: Save a file
  copyCode: Copy a code
  code: Backup code
  field: Paste a backup code
  check: Check the code
  chooseFile: Choose a file
  previewTitle: 'This backup will add:'
  nothingNew: This backup holds nothing that is not here already.
  # The keys that start with `add` are captions of numbers.
  addPlayed: Games played
  addWon: Games won
  addDailies: Daily deals solved
  addGames: Games in progress
  addSettings: Settings
  addHistory: Games with their moves
  addLinks: Links
  addPuzzles: Puzzles
  asks: A game is already under way here. The table will ask which one to keep.
  partial: Another backup in this text could not be read, and is left out.
  resetHistory: Also erase the history of games and their moves
  import: Import
  checking: Checking the backup…
  importing: Importing the backup…
  imported: The backup is imported.
  empty: There is nothing to import. Paste a code or choose a file.
  tooLarge: That is too large to be a backup. The limit is {size}.
  truncated: That backup is cut short. Copy all of it and try again.
  damaged: That backup is damaged and cannot be read.
  foreign: That is not an Eight Off backup.
  newer: That backup comes from a newer version. Update the extension first.
  failed: The browser’s storage failed, and nothing was changed.
  reset: Reset statistics
  resetTitle: Reset all statistics?
  resetText: Results, streaks, the ladder and solved dailies go back to zero, on your synced devices too. A backup can bring them back.
  resetBackup: Save a backup first
  resetConfirm: Reset
  resetDone: The statistics are reset.
  pageTitle: Back up and restore
  # Quotes `chooseFile`.
  pageText: To restore, press “Choose a file” and pick your backup. You see what it adds before anything changes.
  saving: Your backup has gone to the browser’s downloads. If it asks where to save, answer before you close this tab.
  importedAsks: 'The backup is imported. Two games wait on the table: choose there which to keep.'
  eraseDone: The statistics are reset, and the history is erased.
  addLadder: Games on the ladder

# The small window under the extension's icon.
popup:
  continue: Continue
  progress: '{count, plural, one {# move} other {# moves}} · {time}'
  untouched: Ready to play
  finished: Won
  practice: Practice
  choice: Two games wait for your choice

settings:
  language: Language
  # {name} is the browser's language, in its own words.
  browserLanguage: Automatic ({name})
  theme: Theme
  # Short, down to `fast`: choices that share one row.
  system: System
  light: Light
  dark: Dark
  # The colour of the card table. The next five are its colours: green, blue, purple, brown and grey.
  table: Table
  felt: Felt
  ocean: Ocean
  plum: Plum
  clay: Clay
  slate: Slate
  speed: Animation
  'off': 'Off'
  slow: Slow
  normal: Normal
  fast: Fast
  fourColour: Four-colour deck
  leftHanded: Left-handed layout
  ease: Eyes and hands
  largePrint: Large print
  clickToPlace: Click to pick up, click to place
  # A heading: settings of how the game is played.
  play: Play
  autoplay: Move cards to the foundations automatically
  hideTimer: Hide the timer
  sounds: Quiet sounds
  liveVerdict: Show whether the game can still be won
  shortcuts: Single-key shortcuts
  badge: Show the win streak on the toolbar icon
  # A verb: hides the game behind a plain page with a clock.
  cover: Cover new tabs
  coverFooter: The bar at the bottom of Chrome’s new tab names the game, also under the cover. To hide that bar, right-click it.
  newTab: New tab
  opensWith: A new tab opens with
  # Short, down to `hours24`. The first four complete `opensWith`.
  game: My game
  daily: Today’s daily
  puzzle: A puzzle
  start: Clock and links
  clock: Clock
  auto: Automatic
  hours12: 12-hour
  hours24: 24-hour
  links: Links, bookmarks and search
  # A heading: appearance.
  look: Look
  streaks: Streaks
  # A heading over sync and backup.
  data: Keep your games

photo:
  title: Your photo
  choose: Choose a photo
  change: Change
  working: Preparing…
  remove: Remove
  onTable: Also behind the cards
  help: It shows behind the clock, and stays on this device. Up to {megabytes, number} MB and {megapixels, plural, one {# megapixel} other {# megapixels}}.

photoProblem:
  empty: That file is empty.
  tooManyBytes: That file is too large. The limit is {megabytes, number} MB.
  tooManyPixels: That picture is too large. The limit is {megapixels, plural, one {# megapixel} other {# megapixels}}.
  notPicture: That file is not a picture that the browser can read. Choose a JPEG, PNG, WebP or AVIF.
  heic: That photo is in the HEIC format, which the browser cannot read. Save it as a JPEG first.
  damaged: The browser could not read that picture. The file may be damaged or incomplete.
  notSaved: The browser could not store the photo. The disk may be full.

stall:
  text: This game has been waiting for some days.
  ask: Can it still be won?

links:
  # Short.
  title: Links
  andSearch: Links and search
  addYours: Add your links
  edit: Edit links
  # Spoken.
  more: More links
  # Short.
  all: Show all
  none: Keep the sites that you open every day one click away.
  address: Address
  name: Name (optional)
  add: Add
  save: Save
  undo: Undo
  change: Edit {name}
  remove: Remove {name}
  move: Move {name}
  moveHelp: To reorder, drag a handle or press the arrow keys on it.
  added: Added {name}.
  addedSeveral: 'Added links: {total, number}.'
  saved: Saved {name}.
  removed: Removed {name}.
  # Spoken. {place} is a position in the list, as a plain number.
  moved: '{name} is now {place} of {total}.'
  options: On new tabs
  showLinks: Show links
  topSites: Most visited
  showTopSites: Most visited sites
  showIcons: Site icons from the browser
  showSearch: Search box
  # What a link's tile shows.
  symbol: Letters or emoji
  dropHelp: You can also paste a list of addresses, or drop a link onto the page.
  leftOut: 'Not added: {total, number}.'
  offerIcons: Show each site’s own icon? The browser has those of the sites that you visit, so nothing is downloaded.
  useIcons: Show icons
  keepLetters: Keep letters
  privacy: Your links sync. Bookmarks, most visited sites and icons stay in this browser, which asks you first.
  denied: The browser did not give its permission.
  hide: Hide {name}
  unhide: Show hidden sites again
  search: Search
  browserTab: Browser’s new tab

linkRefusal:
  empty: Type an address, such as example.com.
  scheme: Only http and https addresses can be links.
  malformed: That is not a web address. One looks like example.com or https://example.com/page.
  noEnding: That address has no ending. Add one, as in example.com. For a computer in your own network, start with http://.
  several: Enter one address here. To add several, use the form at the top.
  password: Leave the user name and password out of the address, because links sync and go into backups.
  tooLong: An address can have at most {length, plural, one {# character} other {# characters}}.
  duplicate: You already have a link to that address.
  tooMany: There is room for {total, plural, one {# link} other {# links}}. Remove one first.
  noRoom: Together your addresses would be too long to sync. Shorten or remove a long one.
  symbol: A tile has room for two letters or an emoji.
  longList: That text is too long. A list can have at most {length, plural, one {# character} other {# characters}}.

bookmarks:
  title: Bookmarks
  bar: Bookmarks bar
  choose: Folder to show
  more: More
  unnamed: Unnamed folder
  # Spoken. Goes back out of the folder {name}.
  leave: Back from {name}
  empty: No web pages in this folder.
  gone: The folder that you chose is gone, so the bookmarks bar shows.
  leftOut: 'Bookmarks are only read, never changed. Only web pages show: no bookmarklets, files or browser pages.'

# What each key does.
keys:
  title: Keys
  cards: Cards
  game: Game
  arrows: Move between cards
  enter: Play the card
  space: Pick a card up, or put it down
  escape: Put it back
  columns: Play from a column, or put down on it
  cells: Play from a cell, or put down in it
  toCell: Move the card to a cell
  needed: Show the cards that the foundations need
  cover: Cover or uncover every new tab
  list: List the keys
  # As printed on the keyboards of the language, like the next four.
  nameEnter: Enter
  nameSpace: Space
  nameEscape: Esc
  nameShift: Shift
  nameControl: Ctrl
  layout: The number keys work by their place on the keyboard, whatever its layout.

guide:
  dealTitle: The deal
  dealText: All 52 cards lie face up. Eight columns hold six each, and the last four start in the eight cells. Nothing is hidden, so nearly every deal can be won by thinking ahead.
  goalTitle: The goal
  goalText: Build the four foundations up by suit, from Ace to King. Moves to a foundation are free. Every other move counts one, and par is the fewest that can win the deal.
  buildTitle: Build down in suit
  buildText: A card goes on the next higher card of its own suit, and on no other.
  cellTitle: Cells and empty columns
  cellText: A cell holds any one card. An empty column takes only a King, or a run led by a King.
  runTitle: Moving a run
  runText: A run moves in one go if it is at most one card longer than the number of empty cells. With two empty cells, three cards can move. Empty columns add nothing.
  freecellTitle: If you know FreeCell
  freecellText: You have eight cells, not four, but half of them start full. You build by suit, not in alternating colours, and only Kings fill empty columns.
  strategyTitle: Strategy
  strategyAces: Dig toward the Aces. Start with the columns where low cards lie least deep.
  strategyRuns: Build runs. A card placed on its own suit needs no cell.
  strategyCells: Keep cells free. Before you fill one, know how that card will leave.
  strategyColumns: Don’t chase empty columns. Without a King to move, they are worth nothing.
