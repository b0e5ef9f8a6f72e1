language:
  name: Dansk
  direction: ltr
  digits: latn
  serves: []
  folders: [da]
  truthWords: [sand, falsk]

extension:
  name: Eight Off – Ny fane
  description: Kabalen Eight Off på hver ny fane, med dagens kabale, tip, der fører til sejr, og stimer, der følger med dig.

listing:
  purpose: 'Side til nye faner: kabalen Eight Off med dine egne links ved siden af.'
  description: |
    Åbn en ny fane, og din kabale ligger der, præcis som du forlod den, med dine links ved siden af. Tag et træk eller to, og fortsæt så med din dag.

    Eight Off er i familie med Napoleon (FreeCell): Alle kort ligger åbent, der er otte celler, og du bygger i kulør. Du lærer det på to minutter.

    - Alle tilfældige kabaler kan gå op, og dagens kabale har sin egen stime at holde i live.
    - Gennemgå et afsluttet spil: Se, hvad hvert træk kostede, og prøv igen derfra.
    - Korte opgaver, tip med forklaring og historik over alle spil.
    - Større udfordringer: en stige med stadig færre celler og runder af opgaver, der bliver sværere.
    - Dine bogmærker, dit eget foto, stor skrift og tredive sprog.
    - Én tast gør siden til en enkel startside med ur og links.
    - Dine fremskridt følger med via browserens synkronisering, og mellem Chrome og Firefox med én kode eller din egen WebDAV-mappe.

    Ingen reklamer, ingen konto, ingen sporing. Virker uden internet.

glossary:
  # Card terms checked against Aisleriot and KPatience.
  solitaire: kabale
  deal: kabale
  game: spil
  move: træk
  suit: kulør
  column: kolonne
  cell: celle
  foundation: grundbunke
  run: følge
  par: par
  daily: dagens kabale
  streak: stime
  hint: tip
  review: analyse
  puzzle: opgave
  ladder: stige
  rung: trin

page:
  title: Eight Off
  blankTitle: Ny fane
  uncover: Tilbage
  close: Luk
  cancel: Annuller
  dismiss: Skjul
  copied: Kopieret
  copyFailed: Kunne ikke kopiere
  play: Spil Eight Off

rank:
  ace: es
  two: to
  three: tre
  four: fire
  five: fem
  six: seks
  seven: syv
  eight: otte
  nine: ni
  ten: ti
  jack: knægt
  queen: dame
  king: konge

suit:
  clubs: klør
  diamonds: ruder
  hearts: hjerter
  spades: spar

board:
  label: Spillebord til Eight Off
  keysHelp: Piletasterne går mellem kortene, Enter spiller et kort, og mellemrum tager det op.
  keysList: Tryk på spørgsmålstegn for at se alle taster.
  card: '{suit} {rank}'
  column: kolonne {number}
  cell: celle {number}
  foundation: grundbunken for {suit}
  cardAt: '{card}, {pile}'
  cardUnder: '{card}, {pile}, under {count, plural, one {# kort} other {# kort}}'
  emptyPile: '{pile}, tom'

say:
  move: 'Træk: {card} til {pile}.'
  autoplay: Yderligere {count, plural, one {# kort gik til sin grundbunke} other {# kort gik til grundbunkerne}}.
  undo: Trækket er fortrudt.
  redo: Trækket er gentaget.
  restart: Tilbage ved kabalens start.
  deal: Kabale {deal} ligger på bordet.
  pickedUp: Du har taget {card} op. Vælg en bunke, og tryk på mellemrum.
  chosen: Du har taget {card} op. Vælg, hvor kortet skal hen.
  putBack: Lagt tilbage.
  needed: 'Skal bruges nu: {cards}.'
  won: Du vandt på {count, plural, one {# træk} other {# træk}}.

refusal:
  onFoundation: Et kort bliver på sin grundbunke, medmindre du fortryder.
  buried: Kortet er dækket. Kun en følge i samme kulør kan flyttes samlet.
  samePile: Kortet ligger der allerede.
  cellTaken: En celle har plads til ét kort.
  oneCardOnly: Dér kan du kun lægge ét kort ad gangen.
  kingOnly: Kun en konge, alene eller med sin følge, må lægges i en tom kolonne.
  wrongSuit: Den grundbunke er til en anden kulør.
  aceOnTop: Der kan ikke bygges på et es.
  cellsFull: Kortet passer ingen steder, og alle celler er fyldt.
  nowhere: Der er ingen plads til det endnu.
  foundationNeeds: Den grundbunke skal have {card} nu.
  columnNeeds: Kolonner bygges nedad i kulør, så kun {card} passer der.
  tooLong: At flytte {cards, plural, one {# kort} other {# kort}} kræver {count, plural, one {# tom celle} other {# tomme celler}}. Du har {empty, number}.

notice:
  stuck: Der er ikke flere mulige træk.
  stale: Spillet var fortsat et andet sted, så dit seneste træk blev ikke udført. Sådan ligger kortene nu.
  hint: 'Tip: {card} til {pile}. {reason} Tryk på Tip igen for at udføre trækket.'
  lost: Herfra kan kabalen ikke gå op.
  noHint: Computeren har intet svar i denne stilling.
  rewound: 'Træk {number} kostede spillet: {card} til {pile}. Herfra kan det stadig vindes.'
  unwinnableDeal: Denne kabale kan ikke gå op. Det er ikke et nederlag at forlade den.
  practice: 'Øvelse: Dette omspil tæller hverken som spil eller i stimen.'
  gaveUp: En ny kabale. Vil du se, hvor den forrige gik galt?
  restarted: Tilbage ved start. »Gentag« henter dine træk tilbage.
  alreadyWon: Din sejr står ved magt. Nye træk er øvelse.
  makingPuzzle: Laver opgaven…
  winnable: Spillet kan stadig vindes.
  unfinishedDaily: Du er ikke færdig med denne dagskabale. Tryk på Dagens for at få den for i dag.
  confirmCell: Taget op. Vælg en tom celle, eller vælg kortet igen for at lægge det tilbage.
  confirmLast: Så er der ikke flere træk. Vælg den markerede plads, hvis du vil alligevel.
  noDeal: Kortene kunne ikke gives. Prøv igen.
  badDate: Datoen i dette link er ikke gyldig.

verdict:
  winnable: Kan gå op
  unwinnable: Går ikke op
  unknown: Ukendt

problem:
  failed: Browseren kunne ikke gemme din seneste ændring. Spil bare videre, så prøver den igen ved næste træk.
  corrupt: Det gemte spil kunne ikke læses. Det er lagt til side, og dette er en ny kabale. Findes der en synkroniseret kopi, kommer spillet tilbage.
  newer: En nyere version af udvidelsen har gemt data her. De bliver ikke rørt, så dine ændringer gemmes først, når du opdaterer.

tip:
  focus: En ny fane starter i adresselinjen. Tryk på Esc, eller klik på bordet for at bruge tasterne. ? viser dem.
  needed: Klik på en grundbunke for at se, hvor dens næste kort ligger. Kørt fast? Tip viser vej.
  next: Næste
  done: Forstået
  goal: Flyt alle kort til de fire grundbunker, fra es til konge i kulør. Klik på et kort, eller træk det.
  lesson: Lær det på 2 minutter

action:
  toolbar: Spilknapper
  undo: Fortryd
  redo: Gentag
  hint: Tip
  restart: Forfra
  newGame: Nyt spil
  daily: Dagens
  statistics: Statistik
  guide: Regler
  settings: Indstillinger
  finish: Fuldfør
  rewind: Tilbage til, hvor den sidst kunne gå op
  withKey: '{action} ({key})'
  puzzle: Opgave
  review: Analyse

figure:
  moves: Træk
  par: Par
  bestFound: Bedste bud
  time: Tid
  streak: Stime

level:
  any: Alle
  easy: Let
  medium: Middel
  hard: Svær

deal:
  number: Kabale {deal}
  daily: Dagens, {date}
  title: Vælg en kabale
  current: På bordet
  copy: Kopiér nummer
  field: Kabalens nummer eller navn
  fieldHelp: Alle ord kan være navn på en kabale, og den er ens for alle.
  play: Spil
  level: Niveau for tilfældige kabaler
  random: Tilfældig kabale
  empty: Skriv et kabalenummer eller et navn.
  range: Et kabalenummer er et helt tal fra 1 til {max, number}.
  tooLong: Navnet på en kabale må højst have {max, plural, one {# tegn} other {# tegn}}.
  readsName: Dette læses som et navn, ikke et nummer. Et navn giver alle den samme kabale.

leave:
  title: Vil du forlade spillet?
  unseen: Det gælder dit eget spil ({deal}), ikke det, du ser nu.
  loss: Det tæller som et nederlag.
  streak: Det tæller som et nederlag og bryder din stime på {count, plural, one {# sejr} other {# sejre}}.
  unwinnable: Denne kabale kan ikke gå op, så det er ikke et nederlag at forlade den.
  daily: Du er ikke færdig med kabalen for {date}. Åbner du en anden dato, forsvinder trækkene.
  restartTitle: Start kabalen forfra?
  restart: Du spiller den allerede. Det er ikke et nederlag at starte forfra, og »Gentag« henter dine træk tilbage.
  stay: Spil videre
  confirm: Forlad

offer:
  regular: Du har også spillet på en anden enhed. Hvilket spil vil du beholde?
  daily: Du har også spillet dagens kabale på en anden enhed. Hvilket spil vil du beholde?
  mine: Behold dette
  theirs: Tag det andet
  summary: '{deal}, {count, plural, one {# træk} other {# træk}}'

win:
  title: Du vandt
  titleAtPar: Et perfekt spil
  titleDaily: Dagens kabale gik op
  atPar: Den kan ikke vindes på færre træk.
  overPar: '{count, plural, one {# træk} other {# træk}} over par.'
  overBest: '{count, plural, one {# træk} other {# træk}} mere end den bedste kendte løsning.'
  atBest: Computeren fandt intet kortere.
  helped: Vundet med hjælp, så det giver ingen rekord.
  late: Løst for sent, så den tæller ikke i stimen.
  replay: Spil kabalen igen
  watch: Se løsningen
  copy: Kopiér resultat
  today: Dagens kabale
  back: Til mit spil
  result: 'Eight Off, dagens kabale {date}: {moves} på {time}'
  resultMoves: '{count, plural, one {# træk} other {# træk}}'
  resultPar: '{moves} (par {par})'
  resultBest: '{moves} (bedste bud {par})'
  titlePractice: Vundet som øvelse
  reopened: Statistikken er nulstillet, så datoen er åben. Et omspil tæller.
  pin: Fastgør Eight Off i browserens menu med udvidelser, så er dine stimer kun ét klik væk.

aid:
  used: Spillet med {aids}.
  result: '{result}, med {aids}'
  column: Spillet med
  none: intet
  hint: hjælp
  undo: fortrudte træk
  verdict: skiltet »Kan gå op«

honour:
  first: Din første sejr
  time: 'Ny rekord: bedste tid'
  moves: 'Ny rekord: færrest træk'
  longest: 'Ny rekord: længste stime'
  wins: '{count, plural, one {# sejr} other {# sejre}} i træk'
  days: '{count, plural, one {# dag} other {# dage}} i træk'

watch:
  label: Løsningen på par
  progress: Træk {number} af {total}
  previous: Forrige træk
  next: Næste træk
  play: Afspil
  pause: Pause
  stop: Stop visningen

explain:
  par: Par er det mindste antal træk, du kan vinde på. Træk til en grundbunke er gratis.
  cell: Ét valgfrit kort
  needed: Næste
  marked: Grundbunkerne skal have de markerede kort nu.

side:
  cell: Celle
  again: Prøv igen

lesson:
  title: Lektion
  start: Lær det på to minutter
  step: Trin {number} af {total}
  skip: Spring lektionen over
  keys: 'Med tastatur: Piletasterne går mellem kortene, og Enter spiller et.'
  stray: Det er tilladt, men følg pilen indtil videre.
  foundationTitle: Grundbunker
  foundationText: Du vinder, når alle kort ligger på de fire grundbunker. Hver tager én kulør, fra es op til konge.
  foundationTask: Klik på spar es, eller træk det til dets grundbunke.
  pickTask: Klik på spar es og derefter på dets grundbunke.
  cellTitle: Celler
  cellText: Hver af de otte celler har plads til ét valgfrit kort. Brug dem til at nå de kort, du mangler.
  cellTask: Hjerter ni dækker et es. Flyt nieren til en celle.
  buildTitle: Byg nedad i kulør
  buildText: I kolonnerne må et kort kun lægges på det nærmeste højere kort i samme kulør. Det sparer en celle.
  buildTask: Læg hjerter syv på hjerter otte.
  kingTitle: Konger
  kingText: De kort, du frigjorde, kom på grundbunkerne, og en kolonne er tom. Kun en konge må lægges der.
  kingTask: Flyt spar konge til den tomme kolonne.
  runTitle: Følger
  runText: Kort i rækkefølge i samme kulør flyttes samlet som ét træk. Du kan flytte ét kort mere, end du har tomme celler.
  runTask: Læg spar dame på kongen. Knægten og tieren følger med.
  parTitle: Par
  parText: Par er det mindste antal træk, du kan vinde på. Træk til en grundbunke er gratis, og Fortryd og Tip er altid ved hånden.
  parTask: 'Nu på egen hånd: Frigør treerne, og vind på to træk.'
  doneTitle: Nu kan du spillet
  doneText: Det var alle reglerne. Din egen kabale venter, og hver ny fane fortsætter, hvor du slap.
  play: Spil

review:
  working: Gennemgår trækkene
  overPar: '{count, plural, one {# træk} other {# træk}} over par'
  lostAt: Tabt i træk {number}
  winnable: Det kunne stadig vindes
  unwinnable: Kabalen kan ikke gå op
  unfinished: Computeren blev ikke færdig
  moves: Spillets træk
  graph: Spildte træk
  move: Træk {number}
  end: Slut
  best: Et af de bedste træk
  wasted: Spildte {count, plural, one {# træk} other {# træk}}
  lost: Kostede spillet
  afterLoss: Allerede tabt
  unknown: Vides ikke endnu
  unproven: '{verdict} (ikke bevist)'
  played: Dit træk
  better: Bedre
  wayOn: Vejen frem
  watch: Se den bedste vej herfra
  nextMistake: Næste fejl
  retry: Prøv igen herfra
  back: Tilbage til analysen
  resume: Fortsæt forsøget

takeaway:
  title: Værd at huske
  foundation: I træk {number} blev {card} lagt et andet sted, selv om kortet kunne gå til sin grundbunke.
  idle: I træk {number} blev {card} kun flyttet til siden, og det åbnede intet.
  missedBuild: I træk {number} blev {card} lagt i en celle, selv om der kunne bygges.
  emptyColumn: I træk {number} blev en kolonne tømt, uden at en konge var klar.
  lastCell: I træk {number} tog {card} den sidste tomme celle.
  buried: I træk {number} kom {card} i vejen for {needed}, som grundbunken stod og manglede.
  cell: I træk {number} blev {card} lagt i en celle.
  build: I træk {number} blev {card} lagt på et andet kort.
  king: I træk {number} fik {card} en tom kolonne.
  wasted: Det kostede {count, plural, one {# træk} other {# træk}}. Det havde været bedre med {card} til {pile}.
  lost: Det kostede spillet. Med {card} til {pile} kunne det stadig være vundet.
  onCourse: Ingen af trækkene var spildt, og med {count, plural, one {# træk} other {# træk}} mere havde du vundet.
  flawless: 'Ingen af trækkene var spildt: Der findes ingen kortere løsning.'
  unwinnable: Intet træk havde skylden, for kabalen kan ikke gå op.
  unproven: Computeren kunne ikke bevise, at noget af trækkene var en fejl.

retry:
  title: Nyt forsøg fra træk {number}
  free: Dette tæller ikke, og dit eget spil venter.
  wonAtPar: Vundet på par
  before: I spillet brugte du {count, plural, one {# træk} other {# træk}} herfra.
  saved: Det er {count, plural, one {# træk} other {# træk}} mindre end i spillet.
  rescued: Du vandt et spil, der var gået tabt.

puzzle:
  number: Opgave {number}
  winIn: Vind på {count, plural, one {# træk} other {# træk}}
  free: Træk til en grundbunke er gratis.
  right: Rigtigt. {count, plural, one {# træk} other {# træk}} tilbage.
  wasted: 'Ikke det træk: Det kræver {count, plural, one {# træk} other {# træk}} mere.'
  lost: 'Ikke det træk: Så taber du.'
  takeBack: Tag det om
  solved: Løst
  count: Løste opgaver
  next: Næste opgave
  own: Fra dine spil ({count, number})
  ownTitle: Din kabale {deal}, træk {number}
  ownTask: Find et af de bedste træk
  ownText: Her lavede du engang en fejl. Ét træk løser det.
  helped: Løst med et tip, så den tæller ikke.
  later: Den kommer igen senere, så du får et nyt første forsøg.

run:
  rules: Hver opgave er sværere end den forrige. Du får ingen tip og kan ikke fortryde, og tre fejl afslutter runden.
  missed: Forkert
  wrong: Efter det træk kunne målet ikke nås.
  over: Runden er slut
  record: Det er din bedste runde.
  solved: Løst
  misses: Fejl
  best: Rekord
  hardness: Sværhed
  answer: Se løsningen
  again: Ny runde

ladder:
  title: Stigen
  rung: Trin
  onRung: Trin {number}
  game: Stigen, trin {number}
  cells: '{count, plural, one {# celle} other {# celler}}'
  rules: Du kan ikke fortryde og får ingen tip. Alle kabaler kan gå op, og et nederlag koster et trin.
  toClimb: '{count, plural, one {# sejr mere} other {# sejre mere i træk}} giver et trin op.'
  top: Dette er øverste trin. Dine sejre i træk tælles stadig.
  won: Vundet. {onward}
  climbed: Op på trin {number}, med én celle mindre.
  lost: Tabt. Du er på trin {number}. Analysen viser, hvordan den kunne gå op.
  fell: Tabt. Ned på trin {number}. Analysen viser, hvordan den kunne gå op.
  contested: Kabalen er spillet i to browsere. De træk, der kom først, gælder, så den fortsætter herfra.
  run: Sejre i træk
  bestRun: Rekord
  giveUp: Giv op
  giveUpTitle: Vil du opgive spillet?
  giveUpText: Det tæller som et nederlag, og du går ned på trin {number}.
  next: Næste kabale

modes:
  title: Flere måder at spille på
  ladderText: Færre celler, ingen fortryd
  run: Opgaverunde
  runText: Indtil tredje fejl

share:
  action: Del
  hint: Kopierer dit resultat og en udfordring uden at røbe løsningen
  result: 'Eight Off: {moves} på {time}'
  challenge: Kan du slå {count, plural, one {# træk} other {# træk}}?
  toBeat: 'Skal slås: {count, plural, one {# træk} other {# træk}}'
  beaten: Du slog {count, plural, one {# træk} other {# træk}}.
  matched: Du tangerede {count, plural, one {# træk} other {# træk}}.
  best: 'Dit bedste i denne kabale: {count, plural, one {# træk} other {# træk}}'
  neverWon: Du har spillet kabalen før uden at vinde.
  challengeAtPar: Kan du også klare den på {count, plural, one {# træk} other {# træk}}?
  toMatch: 'Skal tangeres: {count, plural, one {# træk} other {# træk}}'
  helped: Du nåede {count, plural, one {# træk} other {# træk}} med hjælp, så det tæller ikke.

history:
  title: Historik
  open: Historik og udvikling
  games: Spil
  count: '{count, plural, one {# spil} other {# spil}}'
  reading: Læser ældre spil…
  date: Dato
  deal: Kabale
  name: Navn
  level: Niveau
  result: Resultat
  overPar: Over par
  seconds: Sekunder
  actions: Handlinger
  all: Alle
  kind: Type spil
  regular: Almindeligt
  review: Analyse
  replay: Spil igen
  noMoves: Træk ikke gemt
  noMatch: Ingen spil passer til dit valg.
  notKept: Det spil findes ikke i denne browsers historik.
  unreadable: Nogle spil kunne ikke læses og er udeladt.
  export: Eksportér CSV
  separator: Skilletegn
  comma: med komma
  semicolon: med semikolon
  separatorHelp: Vælg det andet, hvis dit regneark viser alt i én kolonne.
  trends: Udvikling
  overall: Samlet
  byLevel: Pr. niveau
  table: Tabel
  hour: Pr. time
  day: Pr. dag
  week: Pr. uge
  month: Pr. måned
  year: Pr. år
  winRateNote: Almindelige spil
  overParNote: Almindelige sejre uden hjælp
  trend: '{series}: fra {first} ({from}) til {last} ({to}).'
  noTrend: Ingen af den slags spil endnu.
  emptyText: Alle spil, du vinder eller forlader, vises her, klar til analyse.

mistakes:
  title: De dyreste fejl
  reviewed: 'Senest analyserede spil: {count, number}'
  lost: Kostede {count, plural, one {# spil} other {# spil}}
  puzzles: Opgaver ({count, number})
  later: Flere senere
  foundation: Overset træk til en grundbunke
  idle: Et træk, der intet åbnede
  missedBuild: Celle i stedet for at bygge
  emptyColumn: Kolonne tømt uden konge
  lastCell: Sidste celle fyldt
  buried: Et vigtigt kort dækket
  cell: Forkert kort i en celle
  build: Bygget forkert
  king: Forkert træk med en konge

reason:
  foundation: Et træk til en grundbunke er gratis og altid sikkert.
  free: Det frigør {card}, som kan lægges op med det samme.
  dig: Det baner vej for {card}, som kan lægges op om {moves, plural, one {# træk} other {# træk}}.
  landing: Så kan {card} lægges på {onto} om {moves, plural, one {# træk} other {# træk}}.
  column: Det rydder en kolonne til {card} om {moves, plural, one {# træk} other {# træk}}.
  cell: Det frigør en celle på vej mod {card}, som kan lægges op om {moves, plural, one {# træk} other {# træk}}.
  win: Det fører til sejr på {count, plural, one {# træk} other {# træk}}.

stats:
  played: Spillet
  won: Vundet
  winRate: Sejrsprocent
  streak: Sejrsstime
  bestStreak: Bedste stime
  bestTime: Bedste tid
  averageTime: Tid i snit
  fewestMoves: Færrest træk
  winsAtPar: Sejre på par
  overPar: Snit over par
  dailyStreak: Dagsstime
  bestDailyStreak: Bedste dagsstime
  recentSummary: Seneste spil, {won, number} vundet og {lost, number} tabt
  resultWon: Vundet
  resultHelped: Vundet med hjælp
  resultLost: Tabt
  emptyTitle: Ingen afsluttede spil endnu
  emptyText: Åbn en ny fane, og tag et par træk. Her samles dine sejre og stimer.
  onlyDailies: Tallene gælder almindelige spil. Dine dagskabaler står i kalenderen.
  unreadable: Browseren kunne ikke læse din statistik.
  corrupt: Nogle gemte resultater kunne ikke læses. De er bevaret, og en sikkerhedskopi eller synkronisering kan gendanne dem.
  newer: Dine resultater er gemt af en nyere version af udvidelsen. Opdater den for at se dem.
  tabResults: Resultater
  tabDaily: Dagens
  tabBackup: Backup
  whatCounts: Sejre med hjælp tæller i gennemsnitstiden, men ikke til bedste tid, færrest træk eller par.
  unhelpedStreak: Stime uden hjælp
  bestUnhelpedStreak: Bedste uden hjælp

calendar:
  previous: Forrige måned
  next: Næste måned
  todayDone: Dagens kabale er løst.
  todayOpen: Dagens kabale venter.
  play: Spil den
  solved: Løst
  late: Løst for sent
  day: '{date}: {state}'

rest:
  title: Hviledage
  help: De bryder ikke dagsstimen og tæller, hvis du løser kabalen.
  day: Hviledag
  offer: Gør {days} til hviledage, så er din dagsstime tilbage på {count, number}.
  accept: Red min stime
  decline: Nej tak

sync:
  unavailable: Synkronisering er ikke tilgængelig i denne browser. Dine spil gemmes her, og den prøver igen.
  quota: Browserens plads til synkronisering er fuld eller optaget. Dine spil gemmes her, og den prøver igen.
  failed: Synkroniseringen virker ikke. Dine spil gemmes her, og den prøver igen.
  newer: En anden enhed har en nyere version. Opdater her for at se alle dens spil.

syncPage:
  title: Synkronisering
  browser: Browserens egen synkronisering
  reaches: Når synkronisering af udvidelser er slået til, føres statistik, spil, indstillinger, links og den nyeste historik over til {browser} på dine andre computere.
  reachesNot: Den når ikke andre slags browsere, og denne side kan ikke se, om den er slået til.
  uninstall: Afinstallerer du, slettes dine spil her, og i Chrome også på alle synkroniserede computere. Gem først en sikkerhedskopi, eller slå synkronisering til, og gem din synkroniseringskode.
  backup: Gem en sikkerhedskopi
  received: 'Senest modtaget: {time}'
  nothingReceived: Intet modtaget endnu
  devices: Dine browsere
  noDevices: Ingen anden browser har givet lyd fra sig.
  thisOne: Denne browser
  played: 'Senest spillet: {time}'
  notPlayed: Ikke spillet endnu
  rename: Omdøb {name}

join:
  title: Er det dine spil?
  games: 'Fundne spil: {games, number}'
  browsers: 'Fra: {names}'
  text: Ingen af dem findes i denne browser. Tilslutter du, lægges de sammen med spillene her for altid. Annuller, hvis de er en andens.
  confirm: Ja, læg dem sammen

syncCode:
  title: Samme spil i alle dine browsere
  titleOn: Synkronisering med kode er slået til
  where: Dine spil, links og indstillinger sendes til nogle få offentlige servere. De krypteres på denne enhed, så ingen dér kan læse dem. Som alle websteder ser serverne din netværksadresse.
  first: 1. Hent en kode i den første browser
  make: Synkroniser mine browsere
  second: 2. Skriv koden i hver af de andre
  join: Tilslut
  next: 'Åbn denne side i din anden browser, og skriv denne kode:'
  copy: Kopiér koden
  save: Gem som fil
  fileText: Dette er din synkroniseringskode til Eight Off. Skriv den på siden Synkronisering i en hvilken som helst browser for at få dine spil dertil.
  holder: 'Hold den for dig selv: Alle med koden kan læse og ændre dine fremskridt. Efter en ny installation giver den dig spillene tilbage.'
  show: Vis koden
  current: 'Servere, der med sikkerhed har browserens nyeste data: {count, number} af {all, number}'
  sending: Sender stadig. En lang historik sendes lidt ad gangen, så længe browseren er åben.
  working: Kontakter serverne…
  change: Skift kode
  changeTitle: Skift koden?
  changeText: En mistet enhed får så intet nyt, og serverne bliver bedt om at slette de gamle data. Dine spil bliver her. Alle dine andre browsere skal have den nye kode.
  leave: Stop synkronisering
  leaveText: Alt bliver i denne browser.
  noArchive: 'Serverne drives af frivillige og er ikke et arkiv, så gem en sikkerhedskopi af og til. De får mindst {games, plural, one {dit # nyeste spil} other {de # nyeste spil}} i din historik.'
  toWebdav: Brug WebDAV
  heard: 'Seneste livstegn: {time}'

codeProblem:
  noCode: Skriv den kode, som din første browser viser.
  shortCode: Det er for kort. En kode har 32 bogstaver og cifre.
  mistyped: Der er en fejl i koden, eller det er ikke en synkroniseringskode. Sammenlign med den i din første browser.
  severalCodes: Teksten indeholder flere koder. Skriv kun den, du vil bruge.
  longText: Teksten er for lang. Skriv kun koden.
  noData: Koden er rigtig, men serverne har intet til den. Åbn en ny fane i den browser, der lavede den, vent lidt, og prøv igen.
  codeChanged: Koden er skiftet i en anden browser. Skriv den nye derfra. Dine spil er i sikkerhed her.
  password: Den kode, der er gemt i browseren, er beskadiget. Skriv den igen. Dine spil er i sikkerhed her.
  permission: Browserens tilladelse til at sende disse data er afvist eller trukket tilbage. Giv den for at synkronisere.
  clock: Computerens ur går forkert, så serverne afviser dens data. Indstil dato, klokkeslæt og tidszone, og prøv igen.
  unreachable: Ingen af serverne kan nås. Måske er du uden internet, eller en firewall blokerer dem. Du kan flytte spillene med en sikkerhedskopi eller WebDAV i stedet.
  refused: Ingen server tager imod browserens data lige nu. Den prøver igen. Du kan flytte spillene med en sikkerhedskopi eller WebDAV i stedet.

relayList:
  title: Avanceret
  help: Serverne (Nostr-relæer), én pr. linje. Dine browsere skal have mindst én til fælles.
  save: Gem listen
  reset: Tilbage til standardlisten
  notRelay: »{word}« er ikke en relæadresse. Den skal ligne wss://relay.example.com.
  insecureRelay: »{word}« har ingen krypteret forbindelse. Brug en adresse, der begynder med wss://.
  manyRelays: Listen kan højst rumme {most, plural, one {# server} other {# servere}}.

relayState:
  current: Har de nyeste data
  waiting: Intet svar endnu
  sending: Sender
  unreachable: Kan ikke nås
  busy: Beder dig vente
  clock: Siger, at uret går forkert
  refused: Tager ikke imod data

webdav:
  title: Din WebDAV-mappe
  intro: En mappe på din Nextcloud, NAS eller WebDAV-tjeneste fører alt, også hele historikken, mellem Chrome, Edge og Firefox. Tilslut den én gang i hver.
  address: Adresse på mappen eller Nextcloud
  user: Brugernavn
  password: App-adgangskode
  passwordStays: Adgangskoden gemmes kun i denne browser.
  copies: Sletter du historikken, forsvinder den også fra din WebDAV-mappe. Men en server som Nextcloud beholder kopier i papirkurven og i ældre filversioner, indtil du sletter dem dér.
  connect: Tilslut
  working: Kontakter serveren…
  syncNow: Synkroniser nu
  disconnect: Afbryd forbindelsen
  allow: Tillad adgang
  open: Åbn adressen
  reached: 'Seneste kontakt: {time}'
  retry: 'Næste forsøg: {time}'

webdavProblem:
  address: Det er ikke en webadresse. Den skal ligne https://cloud.example.com.
  insecure: Brug en https-adresse. Med http kan andre læse din adgangskode.
  loginInAddress: Fjern brugernavn og adgangskode fra adressen, og skriv dem i deres felter.
  userName: Et brugernavn må ikke indeholde kolon.
  permission: Browserens tilladelse til at kontakte serveren er afvist eller trukket tilbage. Giv den for at synkronisere.
  password: Brugernavn eller adgangskode er forkert. Der prøves ikke mere, før du skriver dem igen.
  loginKind: Serveren tager ikke imod denne slags login (Basic-godkendelse). Brug en app-adgangskode, eller slå det til dér.
  unreadable: Serveren viser mappens filer, men lader ikke brugeren læse dem alle. Tillad download dér.
  shares: Intet kan gemmes på denne adresse, som kun viser mapper. Tilføj navnet på en, du må skrive i.
  payment: Udbyderen beder om betaling. Tjek, at dit abonnement omfatter WebDAV og ikke er udløbet.
  downloadRedirect: Serveren sender download til en anden vært, som browseren ikke kan læse fra. Indstil serveren til selv at levere filerne (kaldes ofte proxy).
  forbidden: Serveren nægter brugeren adgang til mappen. Tjek adressen og rettighederne.
  notWebdav: Dette er en webside, ikke en WebDAV-mappe. Find WebDAV-adressen i serverens indstillinger.
  redirect: Serveren henviser til en anden adresse. Tilslut med den, hvis du stoler på den.
  certificateOrAway: Enten er der ikke tillid til serverens certifikat, eller også kan serveren ikke nås. Åbn adressen, så viser browseren årsagen.
  unreachable: Serveren kan ikke nås. Tjek netværket og adressen.
  timeout: Serveren var for længe om at svare. Prøv igen senere.
  readOnly: Mappen er skrivebeskyttet. Tillad skrivning, eller vælg en anden.
  full: Serveren er fuld. Frigør plads dér.
  uploadLimit: Serveren afviser en fil som for stor. Hæv dens grænse for upload.
  hugeReply: Serverens svar er for stort. Vælg en anden mappe.
  busy: Serveren er optaget og beder dig vente. Prøv igen senere.
  serverError: Serveren melder en fejl. Prøv igen senere.
  notKept: Serveren gemte ikke en fil, som den blev skrevet. Tjek den, eller vælg en anden mappe.

backup:
  exportText: En sikkerhedskopi fører resultater, spil og indstillinger over til en anden browser. Afinstallerer du, slettes dine spil her, og i Chrome også på alle synkroniserede computere. Gem først en sikkerhedskopi, eller slå synkronisering til, og gem din synkroniseringskode.
  saveFile: Gem en fil
  copyCode: Kopiér en kode
  code: Sikkerhedskopiens kode
  field: Indsæt sikkerhedskopiens kode
  check: Tjek koden
  chooseFile: Vælg en fil
  previewTitle: 'Sikkerhedskopien tilføjer:'
  nothingNew: Sikkerhedskopien har intet, som ikke allerede er her.
  addPlayed: Spillede spil
  addWon: Vundne spil
  addDailies: Løste dagskabaler
  addGames: Igangværende spil
  addSettings: Indstillinger
  addHistory: Spil med deres træk
  addLinks: Links
  addPuzzles: Opgaver
  asks: Et spil er allerede i gang her. Ved bordet vælger du, hvilket du vil beholde.
  partial: En anden sikkerhedskopi i teksten kunne ikke læses og er udeladt.
  resetHistory: Slet også historikken med spil og træk
  import: Indlæs
  checking: Tjekker sikkerhedskopien…
  importing: Indlæser sikkerhedskopien…
  imported: Sikkerhedskopien er indlæst.
  empty: Der er intet at indlæse. Indsæt en kode, eller vælg en fil.
  tooLarge: Det er for stort til at være en sikkerhedskopi. Grænsen er {size}.
  truncated: Sikkerhedskopien er ufuldstændig. Kopiér det hele, og prøv igen.
  damaged: Sikkerhedskopien er beskadiget og kan ikke læses.
  foreign: Det er ikke en sikkerhedskopi fra Eight Off.
  newer: Sikkerhedskopien er fra en nyere version. Opdater udvidelsen først.
  failed: Browseren kunne ikke gemme, og intet blev ændret.
  reset: Nulstil statistik
  resetTitle: Nulstil al statistik?
  resetText: Resultater, stimer, stigen og løste dagskabaler nulstilles, også på dine synkroniserede enheder. En sikkerhedskopi kan hente dem tilbage.
  resetBackup: Gem en kopi først
  resetConfirm: Nulstil
  resetDone: Statistikken er nulstillet.
  pageTitle: Sikkerhedskopiér og gendan
  pageText: For at gendanne skal du trykke på »Vælg en fil« og finde din sikkerhedskopi. Du ser, hvad den tilføjer, før noget ændres.
  saving: Sikkerhedskopien ligger blandt browserens downloads. Spørger den, hvor der skal gemmes, så svar, før du lukker fanen.
  importedAsks: 'Sikkerhedskopien er indlæst. To spil venter på bordet: Vælg dér, hvilket du vil beholde.'
  eraseDone: Statistikken er nulstillet, og historikken er slettet.
  addLadder: Spil på stigen

popup:
  continue: Fortsæt
  progress: '{count, plural, one {# træk} other {# træk}} · {time}'
  untouched: Klar til spil
  finished: Vundet
  practice: Øvelse
  choice: To spil venter på dit valg

settings:
  language: Sprog
  browserLanguage: Automatisk ({name})
  theme: Tema
  system: System
  light: Lyst
  dark: Mørkt
  table: Bord
  felt: Filt
  ocean: Hav
  plum: Blomme
  clay: Ler
  slate: Skifer
  speed: Animation
  'off': Fra
  slow: Langsom
  normal: Normal
  fast: Hurtig
  fourColour: Kort i fire farver
  leftHanded: Til venstrehåndede
  ease: Øjne og hænder
  largePrint: Stor skrift
  clickToPlace: Klik for at tage op, klik for at lægge
  play: Spil
  autoplay: Flyt automatisk kort til grundbunkerne
  hideTimer: Skjul tiden
  sounds: Dæmpede lyde
  liveVerdict: Vis, om kabalen stadig kan gå op
  shortcuts: Genveje med én tast
  badge: Vis sejrsstimen på ikonet i værktøjslinjen
  cover: Skjul spillet på nye faner
  coverFooter: Bjælken nederst på Chromes nye fane viser spillets navn, også når spillet er skjult. Højreklik på bjælken for at skjule den.
  newTab: Ny fane
  opensWith: En ny fane åbner med
  game: Mit spil
  daily: Dagens kabale
  puzzle: En opgave
  start: Ur og links
  clock: Ur
  auto: Auto
  hours12: 12 timer
  hours24: 24 timer
  links: Links, bogmærker og søgning
  look: Udseende
  streaks: Stimer
  data: Bevar dine spil

photo:
  title: Dit foto
  choose: Vælg et foto
  change: Skift
  working: Forbereder…
  remove: Fjern
  onTable: Også bag kortene
  help: Det vises bag uret og bliver på denne enhed. Højst {megabytes, number} MB og {megapixels, plural, one {# megapixel} other {# megapixel}}.

photoProblem:
  empty: Filen er tom.
  tooManyBytes: Filen er for stor. Grænsen er {megabytes, number} MB.
  tooManyPixels: Billedet er for stort. Grænsen er {megapixels, plural, one {# megapixel} other {# megapixel}}.
  notPicture: Filen er ikke et billede, som browseren kan læse. Vælg JPEG, PNG, WebP eller AVIF.
  heic: Fotoet er i formatet HEIC, som browseren ikke kan læse. Gem det først som JPEG.
  damaged: Browseren kunne ikke læse billedet. Filen kan være beskadiget eller ufuldstændig.
  notSaved: Browseren kunne ikke gemme fotoet. Disken er måske fuld.

stall:
  text: Dette spil har ventet i nogle dage.
  ask: Kan det stadig vindes?

links:
  title: Links
  andSearch: Links og søgning
  addYours: Tilføj dine links
  edit: Rediger links
  more: Flere links
  all: Vis alle
  none: Hav de websteder, du åbner hver dag, ét klik væk.
  address: Adresse
  name: Navn (valgfrit)
  add: Tilføj
  save: Gem
  undo: Fortryd
  change: Rediger {name}
  remove: Fjern {name}
  move: Flyt {name}
  moveHelp: Skift rækkefølge ved at trække i et håndtag eller bruge piletasterne på det.
  added: '{name} er tilføjet.'
  addedSeveral: 'Tilføjede links: {total, number}.'
  saved: '{name} er gemt.'
  removed: '{name} er fjernet.'
  moved: '{name} er nu nummer {place} af {total}.'
  options: På nye faner
  showLinks: Vis links
  topSites: Mest besøgte
  showTopSites: Mest besøgte websteder
  showIcons: Webstedsikoner fra browseren
  showSearch: Søgefelt
  symbol: Bogstaver eller emoji
  dropHelp: Du kan også indsætte en liste med adresser eller slippe et link på siden.
  leftOut: 'Ikke tilføjet: {total, number}.'
  offerIcons: Vis hvert websteds eget ikon? Browseren har dem allerede for de steder, du besøger, så intet hentes.
  useIcons: Vis ikoner
  keepLetters: Behold bogstaver
  privacy: Dine links synkroniseres. Bogmærker, mest besøgte websteder og ikoner bliver i browseren, som spørger dig først.
  denied: Browseren gav ikke tilladelse.
  hide: Skjul {name}
  unhide: Vis skjulte websteder igen
  search: Søg
  browserTab: Browserens nye fane

linkRefusal:
  empty: Skriv en adresse, for eksempel example.com.
  scheme: Kun http- og https-adresser kan være links.
  malformed: Det er ikke en webadresse. En sådan ligner example.com eller https://example.com/page.
  noEnding: Adressen mangler en endelse. Tilføj en, som i example.com. Begynd med http:// for en computer i dit eget netværk.
  several: Skriv én adresse her. Brug formularen øverst til at tilføje flere.
  password: Udelad brugernavn og adgangskode i adressen, for links synkroniseres og kommer med i sikkerhedskopier.
  tooLong: En adresse må højst have {length, plural, one {# tegn} other {# tegn}}.
  duplicate: Du har allerede et link til den adresse.
  tooMany: Der er plads til {total, plural, one {# link} other {# links}}. Fjern først et.
  noRoom: Tilsammen bliver dine adresser for lange til at synkronisere. Forkort eller fjern en lang.
  symbol: En brik har plads til to bogstaver eller en emoji.
  longList: Teksten er for lang. En liste må højst have {length, plural, one {# tegn} other {# tegn}}.

bookmarks:
  title: Bogmærker
  bar: Bogmærkelinje
  choose: Mappe, der vises
  more: Flere
  unnamed: Mappe uden navn
  leave: Tilbage fra {name}
  empty: Ingen websider i denne mappe.
  gone: Den mappe, du valgte, er væk, så bogmærkelinjen vises.
  leftOut: 'Bogmærker bliver kun læst, aldrig ændret. Kun websider vises: ingen scripts, filer eller browserens egne sider.'

keys:
  title: Taster
  cards: Kort
  game: Spil
  arrows: Gå mellem kortene
  enter: Spil kortet
  space: Tag et kort op, eller læg det ned
  escape: Læg det tilbage
  columns: Spil fra en kolonne, eller læg på den
  cells: Spil fra en celle, eller læg i den
  toCell: Flyt kortet til en celle
  needed: Vis de kort, grundbunkerne mangler
  cover: Skjul eller vis spillet på alle nye faner
  list: Vis tasterne
  nameEnter: Enter
  nameSpace: Mellemrum
  nameEscape: Esc
  nameShift: Skift
  nameControl: Ctrl
  layout: Taltasterne virker efter deres plads på tastaturet, uanset layout.

guide:
  dealTitle: Oplægningen
  dealText: Alle 52 kort ligger åbent. Otte kolonner har seks kort hver, og de sidste fire starter i de otte celler. Intet er skjult, så næsten alle kabaler går op, hvis du tænker fremad.
  goalTitle: Målet
  goalText: Byg de fire grundbunker op i kulør, fra es til konge. Træk til en grundbunke er gratis. Alle andre træk tæller ét, og par er det mindste antal, der kan få kabalen til at gå op.
  buildTitle: Byg nedad i kulør
  buildText: Et kort lægges på det nærmeste højere kort i samme kulør, og ikke på noget andet.
  cellTitle: Celler og tomme kolonner
  cellText: En celle har plads til ét valgfrit kort. En tom kolonne tager kun en konge, alene eller med sin følge.
  runTitle: Flyt en følge
  runText: En følge flyttes på én gang, hvis den højst er ét kort længere end antallet af tomme celler. Med to tomme celler kan tre kort flyttes. Tomme kolonner giver intet ekstra.
  freecellTitle: Hvis du kender Napoleon (FreeCell)
  freecellText: Du har otte celler i stedet for fire, men halvdelen er fyldt fra start. Du bygger i kulør, ikke skiftevis rødt og sort, og kun konger må lægges i tomme kolonner.
  strategyTitle: Strategi
  strategyAces: Grav esserne frem. Begynd med de kolonner, hvor de lave kort ligger mindst dybt.
  strategyRuns: Byg følger. Et kort, der lægges på sin egen kulør, behøver ingen celle.
  strategyCells: Hold celler ledige. Før du fylder en, bør du vide, hvordan kortet kommer væk igen.
  strategyColumns: Jag ikke tomme kolonner. Uden en konge at flytte er de intet værd.
