language:
  name: Norsk
  direction: ltr
  digits: latn
  serves: [no, nn]
  folders: [nb, no]
  truthWords: [sann, usann]

extension:
  name: Eight Off – Ny fane
  description: Kabalen Eight Off i hver nye fane, med dagens kabal, hint som fører til seier, og seiersrekker som følger deg.

listing:
  purpose: 'Side for nye faner: kabalen Eight Off, med dine egne lenker ved siden av.'
  description: |
    Åpne en ny fane, så ligger kabalen der akkurat slik du forlot den, med lenkene dine ved siden av. Gjør et trekk eller to, og fortsett med dagen.

    Eight Off er i slekt med FreeCell: Alle kort ligger åpent, det er åtte celler, og du bygger i samme sort. Du lærer det på to minutter.

    - Alle tilfeldige kabaler kan gå opp, og dagens kabal har sin egen rekke å holde i live.
    - Analyser et ferdig spill: Se hva hvert trekk kostet, og prøv igjen derfra.
    - Korte oppgaver, hint med forklaring og historikk over alle spill.
    - Større utfordringer: en stige med stadig færre celler og runder med oppgaver som blir vanskeligere.
    - Bokmerkene dine, ditt eget bilde, stor skrift og tretti språk.
    - Én tast gjør siden om til en enkel startside med klokke og lenker.
    - Fremgangen følger deg via nettleserens synkronisering, og mellom Chrome og Firefox med én kode eller din egen WebDAV-mappe.

    Ingen reklame, ingen konto, ingen sporing. Virker uten nett.

glossary:
  # Card terms checked against Aisleriot and KPatience.
  solitaire: kabal
  deal: kabal
  game: spill
  move: trekk
  suit: sort
  column: kolonne
  cell: celle
  foundation: grunnbunke
  run: serie
  par: par
  daily: dagens kabal
  streak: rekke
  hint: hint
  review: analyse
  puzzle: oppgave
  ladder: stige
  rung: trinn

page:
  title: Eight Off
  blankTitle: Ny fane
  uncover: Tilbake
  close: Lukk
  cancel: Avbryt
  dismiss: Skjul
  copied: Kopiert
  copyFailed: Kunne ikke kopiere
  play: Spill Eight Off

rank:
  ace: ess
  two: to
  three: tre
  four: fire
  five: fem
  six: seks
  seven: sju
  eight: åtte
  nine: ni
  ten: ti
  jack: knekt
  queen: dame
  king: konge

suit:
  clubs: kløver
  diamonds: ruter
  hearts: hjerter
  spades: spar

board:
  label: Spillebord for Eight Off
  keysHelp: Piltastene går mellom kortene, Enter spiller et kort, og mellomrom tar det opp.
  keysList: Trykk på spørsmålstegn for å se alle tastene.
  card: '{suit} {rank}'
  column: kolonne {number}
  cell: celle {number}
  foundation: grunnbunken for {suit}
  cardAt: '{card}, {pile}'
  cardUnder: '{card}, {pile}, under {count, plural, one {# kort} other {# kort}}'
  emptyPile: '{pile}, tom'

say:
  move: 'Trekk: {card} til {pile}.'
  autoplay: Ytterligere {count, plural, one {# kort gikk til grunnbunken sin} other {# kort gikk til grunnbunkene}}.
  undo: Trekket er angret.
  redo: Trekket er gjort på nytt.
  restart: Tilbake ved starten av kabalen.
  deal: Kabal {deal} ligger på bordet.
  pickedUp: Du har tatt opp {card}. Velg en bunke, og trykk på mellomrom.
  chosen: Du har tatt opp {card}. Velg hvor kortet skal.
  putBack: Lagt tilbake.
  needed: 'Trengs nå: {cards}.'
  won: Du vant på {count, plural, one {# trekk} other {# trekk}}.

refusal:
  onFoundation: Et kort blir liggende på grunnbunken, med mindre du angrer.
  buried: Kortet er dekket. Bare en serie i samme sort kan flyttes samlet.
  samePile: Kortet ligger der allerede.
  cellTaken: En celle har plass til ett kort.
  oneCardOnly: Dit kan du bare flytte ett kort om gangen.
  kingOnly: Bare en konge, alene eller med serien sin, kan legges i en tom kolonne.
  wrongSuit: Den grunnbunken er for en annen sort.
  aceOnTop: Du kan ikke bygge på et ess.
  cellsFull: Kortet passer ingen steder, og alle cellene er fulle.
  nowhere: Det er ingen plass til det ennå.
  foundationNeeds: Den grunnbunken trenger {card} nå.
  columnNeeds: Kolonner bygges nedover i samme sort, så bare {card} passer der.
  tooLong: For å flytte {cards, plural, one {# kort} other {# kort}} trengs {count, plural, one {# tom celle} other {# tomme celler}}. Du har {empty, number}.

notice:
  stuck: Det er ingen trekk igjen.
  stale: Spillet hadde fortsatt et annet sted, så det siste trekket ditt ble ikke gjort. Slik ligger kortene nå.
  hint: 'Hint: {card} til {pile}. {reason} Trykk på Hint igjen for å gjøre trekket.'
  lost: Herfra kan ikke kabalen gå opp.
  noHint: Datamaskinen finner ikke noe svar i denne stillingen.
  rewound: 'Trekk {number} kostet deg spillet: {card} til {pile}. Herfra kan det fortsatt vinnes.'
  unwinnableDeal: Denne kabalen kan ikke gå opp. Det er ikke noe tap å forlate den.
  practice: 'Øving: Dette omspillet teller verken som spill eller i rekken.'
  gaveUp: En ny kabal. Vil du se hvor det gikk galt i den forrige?
  restarted: Tilbake ved start. «Gjenta» henter trekkene dine tilbake.
  alreadyWon: Seieren din står. Nye trekk er øving.
  makingPuzzle: Lager oppgaven…
  winnable: Spillet kan fortsatt vinnes.
  unfinishedDaily: Du er ikke ferdig med denne dagskabalen. Trykk på Dagens for å få den for i dag.
  confirmCell: Tatt opp. Velg en tom celle, eller velg kortet igjen for å legge det tilbake.
  confirmLast: Da er det ingen trekk igjen. Velg den markerte plassen hvis du vil likevel.
  noDeal: Kortene kunne ikke deles ut. Prøv igjen.
  badDate: Datoen i denne lenken er ugyldig.

verdict:
  winnable: Kan gå opp
  unwinnable: Går ikke opp
  unknown: Ukjent

problem:
  failed: Nettleseren kunne ikke lagre den siste endringen. Bare spill videre, så prøver den igjen ved neste trekk.
  corrupt: Det lagrede spillet kunne ikke leses. Det er lagt til side, og dette er en ny kabal. Finnes det en synkronisert kopi, kommer spillet tilbake.
  newer: En nyere versjon av utvidelsen har lagret data her. De røres ikke, så endringene dine lagres ikke før du oppdaterer.

tip:
  focus: En ny fane starter i adressefeltet. Trykk på Esc eller klikk på bordet for å bruke tastene. ? viser dem.
  needed: Klikk på en grunnbunke for å se hvor neste kort ligger. Står du fast? Hint viser vei.
  next: Neste
  done: Greit
  goal: Flytt alle kortene til de fire grunnbunkene, fra ess til konge i hver sort. Klikk på et kort, eller dra det.
  lesson: Lær det på 2 minutter

action:
  toolbar: Spillknapper
  undo: Angre
  redo: Gjenta
  hint: Hint
  restart: Omstart
  newGame: Nytt spill
  daily: Dagens
  statistics: Statistikk
  guide: Regler
  settings: Innstillinger
  finish: Fullfør
  rewind: Tilbake dit den sist kunne gå opp
  withKey: '{action} ({key})'
  puzzle: Oppgave
  review: Analyse

figure:
  moves: Trekk
  par: Par
  bestFound: Best kjent
  time: Tid
  streak: Rekke

level:
  any: Alle
  easy: Lett
  medium: Middels
  hard: Vanskelig

deal:
  number: Kabal {deal}
  daily: Dagens, {date}
  title: Velg en kabal
  current: På bordet
  copy: Kopier nummeret
  field: Kabalens nummer eller navn
  fieldHelp: Alle ord kan være navn på en kabal, og den er lik for alle.
  play: Spill
  level: Nivå for tilfeldige kabaler
  random: Tilfeldig kabal
  empty: Skriv et kabalnummer eller et navn.
  range: Et kabalnummer er et helt tall fra 1 til {max, number}.
  tooLong: Navnet på en kabal kan ha høyst {max, plural, one {# tegn} other {# tegn}}.
  readsName: Dette leses som et navn, ikke et nummer. Et navn gir alle samme kabal.

leave:
  title: Forlate spillet?
  unseen: Dette gjelder ditt eget spill ({deal}), ikke det du ser nå.
  loss: Det teller som et tap.
  streak: Det teller som et tap og bryter rekken din på {count, plural, one {# seier} other {# seire}}.
  unwinnable: Denne kabalen kan ikke gå opp, så det er ikke noe tap å forlate den.
  daily: Du er ikke ferdig med kabalen for {date}. Åpner du en annen dato, forsvinner trekkene.
  restartTitle: Starte kabalen på nytt?
  restart: Du spiller den allerede. En omstart er ikke noe tap, og «Gjenta» henter trekkene dine tilbake.
  stay: Spill videre
  confirm: Forlat

offer:
  regular: Du har også spilt på en annen enhet. Hvilket spill vil du beholde?
  daily: Du har også spilt dagens kabal på en annen enhet. Hvilket spill vil du beholde?
  mine: Behold dette
  theirs: Ta det andre
  summary: '{deal}, {count, plural, one {# trekk} other {# trekk}}'

win:
  title: Du vant
  titleAtPar: Et perfekt spill
  titleDaily: Dagens kabal gikk opp
  atPar: Den kan ikke vinnes på færre trekk.
  overPar: '{count, plural, one {# trekk} other {# trekk}} over par.'
  overBest: '{count, plural, one {# trekk} other {# trekk}} mer enn den beste kjente løsningen.'
  atBest: Datamaskinen fant ikke noe kortere.
  helped: Vunnet med hjelp, så det gir ingen rekord.
  late: Løst for sent, så den teller ikke i rekken.
  replay: Spill kabalen igjen
  watch: Se løsningen
  copy: Kopier resultatet
  today: Dagens kabal
  back: Til mitt spill
  result: 'Eight Off, dagens kabal {date}: {moves} på {time}'
  resultMoves: '{count, plural, one {# trekk} other {# trekk}}'
  resultPar: '{moves} (par {par})'
  resultBest: '{moves} (best kjent {par})'
  titlePractice: Vunnet som øving
  reopened: Statistikken er nullstilt, så datoen er åpen. Et omspill teller.
  pin: Fest Eight Off i nettleserens meny for utvidelser, så er rekkene dine bare ett klikk unna.

aid:
  used: Spilt med {aids}.
  result: '{result}, med {aids}'
  column: Spilt med
  none: ingenting
  hint: hjelp
  undo: angring
  verdict: skiltet «Kan gå opp»

honour:
  first: Din første seier
  time: 'Ny rekord: beste tid'
  moves: 'Ny rekord: færrest trekk'
  longest: 'Ny rekord: lengste rekke'
  wins: '{count, plural, one {# seier} other {# seire}} på rad'
  days: '{count, plural, one {# dag} other {# dager}} på rad'

watch:
  label: Løsningen på par
  progress: Trekk {number} av {total}
  previous: Forrige trekk
  next: Neste trekk
  play: Spill av
  pause: Pause
  stop: Stopp visningen

explain:
  par: Par er det minste antallet trekk du kan vinne på. Trekk til en grunnbunke er gratis.
  cell: Ett valgfritt kort
  needed: Neste
  marked: Grunnbunkene trenger de markerte kortene nå.

side:
  cell: Celle
  again: Prøv igjen

lesson:
  title: Leksjon
  start: Lær det på to minutter
  step: Steg {number} av {total}
  skip: Hopp over leksjonen
  keys: 'Med tastatur: Piltastene går mellom kortene, og Enter spiller ett.'
  stray: Det er lov, men følg pilen foreløpig.
  foundationTitle: Grunnbunker
  foundationText: Du vinner når alle kortene ligger på de fire grunnbunkene. Hver tar én sort, fra ess opp til konge.
  foundationTask: Klikk på spar ess, eller dra det til grunnbunken.
  pickTask: Klikk på spar ess og deretter på grunnbunken.
  cellTitle: Celler
  cellText: Hver av de åtte cellene har plass til ett valgfritt kort. Bruk dem til å nå kortene du trenger.
  cellTask: Hjerter ni dekker et ess. Flytt nieren til en celle.
  buildTitle: Bygg nedover i samme sort
  buildText: I kolonnene kan et kort bare legges på nærmeste høyere kort i samme sort. Det sparer en celle.
  buildTask: Legg hjerter sju på hjerter åtte.
  kingTitle: Konger
  kingText: Kortene du frigjorde, gikk til grunnbunkene, og en kolonne er tom. Bare en konge kan legges der.
  kingTask: Flytt spar konge til den tomme kolonnen.
  runTitle: Serier
  runText: Kort i rekkefølge i samme sort flyttes samlet, som ett trekk. Du kan flytte ett kort mer enn du har tomme celler.
  runTask: Legg spar dame på kongen. Knekten og tieren blir med.
  parTitle: Par
  parText: Par er det minste antallet trekk du kan vinne på. Trekk til en grunnbunke er gratis, og Angre og Hint er alltid der.
  parTask: 'Nå på egen hånd: Frigjør treerne, og vinn på to trekk.'
  doneTitle: Nå kan du spillet
  doneText: Det var alle reglene. Din egen kabal venter, og hver nye fane fortsetter der du slapp.
  play: Spill

review:
  working: Går gjennom trekkene
  overPar: '{count, plural, one {# trekk} other {# trekk}} over par'
  lostAt: Tapt i trekk {number}
  winnable: Det kunne fortsatt vinnes
  unwinnable: Kabalen kan ikke gå opp
  unfinished: Datamaskinen ble ikke ferdig
  moves: Trekkene i spillet
  graph: Bortkastede trekk
  move: Trekk {number}
  end: Slutt
  best: Et av de beste trekkene
  wasted: Kostet {count, plural, one {# trekk} other {# trekk}}
  lost: Kostet spillet
  afterLoss: Allerede tapt
  unknown: Ikke kjent ennå
  unproven: '{verdict} (ikke bevist)'
  played: Ditt trekk
  better: Bedre
  wayOn: Veien videre
  watch: Se beste vei herfra
  nextMistake: Neste feil
  retry: Prøv igjen herfra
  back: Tilbake til analysen
  resume: Fortsett forsøket

takeaway:
  title: Lærdom
  foundation: I trekk {number} ble {card} lagt et annet sted, enda kortet kunne gått til grunnbunken.
  idle: I trekk {number} ble {card} bare flyttet sidelengs, og det åpnet ingenting.
  missedBuild: I trekk {number} ble {card} lagt i en celle, enda det gikk an å bygge.
  emptyColumn: I trekk {number} ble en kolonne tømt uten at en konge var klar.
  lastCell: I trekk {number} tok {card} den siste tomme cellen.
  buried: I trekk {number} kom {card} i veien for {needed}, som grunnbunken ventet på.
  cell: I trekk {number} ble {card} lagt i en celle.
  build: I trekk {number} ble {card} lagt på et annet kort.
  king: I trekk {number} fikk {card} en tom kolonne.
  wasted: Det kostet {count, plural, one {# trekk} other {# trekk}}. Det hadde vært bedre med {card} til {pile}.
  lost: Det kostet deg spillet. Med {card} til {pile} kunne du fortsatt ha vunnet.
  onCourse: Ingen av trekkene var bortkastet, og med {count, plural, one {# trekk} other {# trekk}} til hadde du vunnet.
  flawless: 'Ingen av trekkene var bortkastet: Det finnes ingen kortere løsning.'
  unwinnable: Ingen trekk hadde skylden, for kabalen kan ikke gå opp.
  unproven: Datamaskinen kunne ikke bevise at noen av trekkene var feil.

retry:
  title: Nytt forsøk fra trekk {number}
  free: Dette teller ikke, og ditt eget spill venter.
  wonAtPar: Vunnet på par
  before: I spillet brukte du {count, plural, one {# trekk} other {# trekk}} herfra.
  saved: Det er {count, plural, one {# trekk} other {# trekk}} mindre enn i spillet.
  rescued: Du vant et spill som hadde glippet.

puzzle:
  number: Oppgave {number}
  winIn: Vinn på {count, plural, one {# trekk} other {# trekk}}
  free: Trekk til en grunnbunke er gratis.
  right: Riktig. {count, plural, one {# trekk} other {# trekk}} igjen.
  wasted: 'Ikke det trekket: Det krever {count, plural, one {# trekk} other {# trekk}} mer.'
  lost: 'Ikke det trekket: Da taper du.'
  takeBack: Ta det tilbake
  solved: Løst
  count: Løste oppgaver
  next: Neste oppgave
  own: Fra dine spill ({count, number})
  ownTitle: Din kabal {deal}, trekk {number}
  ownTask: Finn et av de beste trekkene
  ownText: Her gjorde du en feil en gang. Ett trekk løser det.
  helped: Løst med hint, så den teller ikke.
  later: Den kommer igjen senere, så du får et nytt første forsøk.

run:
  rules: Hver oppgave er vanskeligere enn den forrige. Du får ingen hint og kan ikke angre, og tre feil avslutter runden.
  missed: Bom
  wrong: Etter det trekket kunne ikke målet nås.
  over: Runden er over
  record: Det er din beste runde.
  solved: Løst
  misses: Feil
  best: Rekord
  hardness: Nivå
  answer: Se løsningen
  again: Ny runde

ladder:
  title: Stigen
  rung: Trinn
  onRung: Trinn {number}
  game: Stigen, trinn {number}
  cells: '{count, plural, one {# celle} other {# celler}}'
  rules: Du kan ikke angre og får ingen hint. Alle kabalene kan gå opp, og et tap koster ett trinn.
  toClimb: '{count, plural, one {# seier til} other {# seire til på rad}} gir ett trinn opp.'
  top: Dette er øverste trinn. Seire på rad telles fortsatt.
  won: Vunnet. {onward}
  climbed: Opp til trinn {number}, med én celle mindre.
  lost: Tapt. Du er på trinn {number}. Analysen viser hvordan den kunne gått opp.
  fell: Tapt. Ned til trinn {number}. Analysen viser hvordan den kunne gått opp.
  contested: Kabalen er spilt i to nettlesere. Trekkene som kom først, gjelder, så den fortsetter herfra.
  run: Seire på rad
  bestRun: Rekord
  giveUp: Gi opp
  giveUpTitle: Gi opp spillet?
  giveUpText: Det teller som et tap, og du går ned til trinn {number}.
  next: Neste kabal

modes:
  title: Flere måter å spille på
  ladderText: Færre celler, ingen angring
  run: Oppgaverunde
  runText: Til tredje feil

share:
  action: Del
  hint: Kopierer resultatet ditt og en utfordring, uten å røpe løsningen
  result: 'Eight Off: {moves} på {time}'
  challenge: Kan du slå {count, plural, one {# trekk} other {# trekk}}?
  toBeat: 'Å slå: {count, plural, one {# trekk} other {# trekk}}'
  beaten: Du slo {count, plural, one {# trekk} other {# trekk}}.
  matched: Du tangerte {count, plural, one {# trekk} other {# trekk}}.
  best: 'Ditt beste i denne kabalen: {count, plural, one {# trekk} other {# trekk}}'
  neverWon: Du har spilt kabalen før, uten å vinne.
  challengeAtPar: Klarer du den også på {count, plural, one {# trekk} other {# trekk}}?
  toMatch: 'Å tangere: {count, plural, one {# trekk} other {# trekk}}'
  helped: Du nådde {count, plural, one {# trekk} other {# trekk}} med hjelp, så det teller ikke.

history:
  title: Historikk
  open: Historikk og utvikling
  games: Spill
  count: '{count, plural, one {# spill} other {# spill}}'
  reading: Leser eldre spill…
  date: Dato
  deal: Kabal
  name: Navn
  level: Nivå
  result: Resultat
  overPar: Over par
  seconds: Sekunder
  actions: Handlinger
  all: Alle
  kind: Type spill
  regular: Vanlig
  review: Analyse
  replay: Spill igjen
  noMoves: Trekk ikke lagret
  noMatch: Ingen spill passer til valgene.
  notKept: Det spillet finnes ikke i historikken i denne nettleseren.
  unreadable: Noen spill kunne ikke leses og er utelatt.
  export: Eksporter CSV
  separator: Skilletegn
  comma: med komma
  semicolon: med semikolon
  separatorHelp: Velg det andre hvis regnearket viser alt i én kolonne.
  trends: Utvikling
  overall: Samlet
  byLevel: Per nivå
  table: Tabell
  hour: Per time
  day: Per dag
  week: Per uke
  month: Per måned
  year: Per år
  winRateNote: Vanlige spill
  overParNote: Vanlige seire uten hjelp
  trend: '{series}: fra {first} ({from}) til {last} ({to}).'
  noTrend: Ingen slike spill ennå.
  emptyText: Alle spill du vinner eller forlater, vises her, klare til analyse.

mistakes:
  title: De dyreste feilene
  reviewed: 'Sist analyserte spill: {count, number}'
  lost: Kostet {count, plural, one {# spill} other {# spill}}
  puzzles: Oppgaver ({count, number})
  later: Flere senere
  foundation: Glemt trekk til en grunnbunke
  idle: Et trekk som ikke åpnet noe
  missedBuild: Celle i stedet for å bygge
  emptyColumn: Kolonne tømt uten konge
  lastCell: Siste celle fylt
  buried: Et viktig kort dekket
  cell: Feil kort i en celle
  build: Bygget feil
  king: Feil trekk med en konge

reason:
  foundation: Et trekk til en grunnbunke er gratis og alltid trygt.
  free: Det frigjør {card}, som kan legges opp med en gang.
  dig: Det baner vei for {card}, som kan legges opp om {moves, plural, one {# trekk} other {# trekk}}.
  landing: Da kan {card} legges på {onto} om {moves, plural, one {# trekk} other {# trekk}}.
  column: Det rydder en kolonne til {card} om {moves, plural, one {# trekk} other {# trekk}}.
  cell: Det frigjør en celle på vei mot {card}, som kan legges opp om {moves, plural, one {# trekk} other {# trekk}}.
  win: Det fører til seier på {count, plural, one {# trekk} other {# trekk}}.

stats:
  played: Spilt
  won: Vunnet
  winRate: Seiersandel
  streak: Seiersrekke
  bestStreak: Beste rekke
  bestTime: Beste tid
  averageTime: Snittid
  fewestMoves: Færrest trekk
  winsAtPar: Seire på par
  overPar: Snitt over par
  dailyStreak: Dagsrekke
  bestDailyStreak: Beste dagsrekke
  recentSummary: Siste spill, {won, number} vunnet og {lost, number} tapt
  resultWon: Vunnet
  resultHelped: Vunnet med hjelp
  resultLost: Tapt
  emptyTitle: Ingen ferdige spill ennå
  emptyText: Åpne en ny fane, og gjør noen trekk. Her samles seirene og rekkene dine.
  onlyDailies: Tallene gjelder vanlige spill. Dagskabalene dine står i kalenderen.
  unreadable: Nettleseren kunne ikke lese statistikken din.
  corrupt: Noen lagrede resultater kunne ikke leses. De er bevart, og en sikkerhetskopi eller synkronisering kan gjenopprette dem.
  newer: Resultatene dine er lagret av en nyere versjon av utvidelsen. Oppdater den for å se dem.
  tabResults: Resultater
  tabDaily: Dagens
  tabBackup: Backup
  whatCounts: Seire med hjelp teller i snittiden, men ikke for beste tid, færrest trekk eller par.
  unhelpedStreak: Rekke uten hjelp
  bestUnhelpedStreak: Beste uten hjelp

calendar:
  previous: Forrige måned
  next: Neste måned
  todayDone: Dagens kabal er løst.
  todayOpen: Dagens kabal venter.
  play: Spill den
  solved: Løst
  late: Løst for sent
  day: '{date}: {state}'

rest:
  title: Hviledager
  help: De bryter ikke dagsrekken, og teller hvis du løser kabalen.
  day: Hviledag
  offer: Gjør {days} til hviledager, så er dagsrekken din tilbake på {count, number}.
  accept: Redd rekken min
  decline: Nei takk

sync:
  unavailable: Synkronisering er ikke tilgjengelig i denne nettleseren. Spillene lagres her, og den prøver igjen.
  quota: Nettleserens plass til synkronisering er full eller opptatt. Spillene lagres her, og den prøver igjen.
  failed: Synkroniseringen virker ikke. Spillene lagres her, og den prøver igjen.
  newer: En annen enhet har en nyere versjon. Oppdater her for å se alle spillene derfra.

syncPage:
  title: Synkronisering
  browser: Nettleserens egen synkronisering
  reaches: Når synkronisering av utvidelser er på, overføres statistikk, spill, innstillinger, lenker og den nyeste historikken til {browser} på de andre datamaskinene dine.
  reachesNot: Den når ikke andre typer nettlesere, og denne siden kan ikke se om den er på.
  uninstall: Avinstallerer du, slettes spillene dine her, og i Chrome også på alle synkroniserte datamaskiner. Lagre en sikkerhetskopi først, eller slå på synkronisering og ta vare på synkroniseringskoden.
  backup: Lagre en sikkerhetskopi
  received: 'Sist mottatt: {time}'
  nothingReceived: Ingenting mottatt ennå
  devices: Nettleserne dine
  noDevices: Ingen annen nettleser har gitt lyd fra seg.
  thisOne: Denne nettleseren
  played: 'Sist spilt: {time}'
  notPlayed: Ikke spilt ennå
  rename: Gi {name} nytt navn

join:
  title: Er dette dine spill?
  games: 'Spill funnet: {games, number}'
  browsers: 'Fra: {names}'
  text: Ingen av dem finnes i denne nettleseren. Kobler du til, slås de sammen med spillene her for godt. Avbryt hvis de tilhører noen andre.
  confirm: Ja, slå dem sammen

syncCode:
  title: Samme spill i alle nettleserne dine
  titleOn: Synkronisering med kode er på
  where: Spillene, lenkene og innstillingene dine sendes til noen få offentlige servere. De krypteres på denne enheten, så ingen der kan lese dem. Som alle nettsteder ser serverne nettverksadressen din.
  first: 1. Hent en kode i den første nettleseren
  make: Synkroniser nettleserne
  second: 2. Skriv inn koden i hver av de andre
  join: Koble til
  next: 'Åpne denne siden i den andre nettleseren, og skriv inn denne koden:'
  copy: Kopier koden
  save: Lagre som fil
  fileText: Dette er synkroniseringskoden din for Eight Off. Skriv den inn på siden Synkronisering i en hvilken som helst nettleser for å få spillene dine dit.
  holder: 'Hold den for deg selv: Alle som har koden, kan lese og endre fremgangen din. Etter en ny installasjon gir den deg spillene tilbake.'
  show: Vis koden
  current: 'Servere som er bekreftet å ha nettleserens nyeste data: {count, number} av {all, number}'
  sending: Sender fortsatt. En lang historikk sendes litt om gangen, så lenge nettleseren er åpen.
  working: Kontakter serverne…
  change: Bytt kode
  changeTitle: Bytte kode?
  changeText: En mistet enhet får da ikke noe nytt, og serverne blir bedt om å slette de gamle dataene. Spillene dine blir her. Alle de andre nettleserne dine trenger den nye koden.
  leave: Stopp synkronisering
  leaveText: Alt blir værende i denne nettleseren.
  noArchive: 'Serverne drives av frivillige og er ikke noe arkiv, så lagre en sikkerhetskopi av og til. De får minst {games, plural, one {ditt # nyeste spill} other {de # nyeste spillene}} i historikken din.'
  toWebdav: Bruk WebDAV
  heard: 'Siste livstegn: {time}'

codeProblem:
  noCode: Skriv inn koden som den første nettleseren viser.
  shortCode: Det er for kort. En kode har 32 bokstaver og sifre.
  mistyped: Det er en feil i koden, eller det er ingen synkroniseringskode. Sammenlign med den i den første nettleseren.
  severalCodes: Teksten inneholder flere koder. Skriv bare inn den du vil bruke.
  longText: Teksten er for lang. Skriv bare inn koden.
  noData: Koden er riktig, men serverne har ingenting for den. Åpne en ny fane i nettleseren som laget den, vent litt, og prøv igjen.
  codeChanged: Koden er byttet i en annen nettleser. Skriv inn den nye derfra. Spillene dine er trygge her.
  password: Koden som er lagret i nettleseren, er skadet. Skriv den inn igjen. Spillene dine er trygge her.
  permission: Nettleserens tillatelse til å sende disse dataene er avslått eller trukket tilbake. Gi den for å synkronisere.
  clock: Klokken på datamaskinen går feil, så serverne avviser dataene. Still inn dato, klokkeslett og tidssone, og prøv igjen.
  unreachable: Ingen av serverne kan nås. Kanskje er du uten nett, eller en brannmur stopper dem. Du kan flytte spillene med en sikkerhetskopi eller WebDAV i stedet.
  refused: Ingen server tar imot nettleserens data akkurat nå. Den prøver igjen. Du kan flytte spillene med en sikkerhetskopi eller WebDAV i stedet.

relayList:
  title: Avansert
  help: Serverne (Nostr-reléer), én per linje. Nettleserne dine må ha minst én felles.
  save: Lagre listen
  reset: Tilbake til standardlisten
  notRelay: «{word}» er ingen reléadresse. Den skal ligne wss://relay.example.com.
  insecureRelay: «{word}» har ingen kryptert forbindelse. Bruk en adresse som begynner med wss://.
  manyRelays: Listen har plass til høyst {most, plural, one {# server} other {# servere}}.

relayState:
  current: Har de nyeste dataene
  waiting: Ikke svart ennå
  sending: Sender
  unreachable: Kan ikke nås
  busy: Ber deg vente
  clock: Sier at klokken går feil
  refused: Tar ikke imot data

webdav:
  title: WebDAV-mappen din
  intro: En mappe på din Nextcloud, NAS eller WebDAV-tjeneste overfører alt, også hele historikken, mellom Chrome, Edge og Firefox. Koble den til én gang i hver.
  address: Adresse til mappen eller Nextcloud
  user: Brukernavn
  password: App-passord
  passwordStays: Passordet lagres bare i denne nettleseren.
  copies: Sletter du historikken, forsvinner den også fra WebDAV-mappen. Men en server som Nextcloud beholder kopier i papirkurven og i eldre filversjoner til du sletter dem der.
  connect: Koble til
  working: Kontakter serveren…
  syncNow: Synkroniser nå
  disconnect: Koble fra
  allow: Gi tilgang
  open: Åpne adressen
  reached: 'Siste kontakt: {time}'
  retry: 'Neste forsøk: {time}'

webdavProblem:
  address: Det er ingen nettadresse. Den skal ligne https://cloud.example.com.
  insecure: Bruk en https-adresse. Med http kan andre lese passordet ditt.
  loginInAddress: Fjern brukernavn og passord fra adressen, og skriv dem i hvert sitt felt.
  userName: Et brukernavn kan ikke inneholde kolon.
  permission: Nettleserens tillatelse til å nå serveren er avslått eller trukket tilbake. Gi den for å synkronisere.
  password: Feil brukernavn eller passord. Det prøves ikke mer før du skriver dem inn igjen.
  loginKind: Serveren godtar ikke denne typen innlogging (Basic-autentisering). Bruk et app-passord, eller slå den på der.
  unreadable: Serveren viser filene i mappen, men lar ikke brukeren lese alle. Tillat nedlasting der.
  shares: Ingenting kan lagres på denne adressen, som bare viser mapper. Legg til navnet på en du kan skrive til.
  payment: Leverandøren ber om betaling. Sjekk at abonnementet omfatter WebDAV og ikke er utløpt.
  downloadRedirect: Serveren sender nedlastinger til en annen vert, som nettleseren ikke kan lese fra. Still inn serveren til å levere filene selv (kalles ofte proxy).
  forbidden: Serveren nekter brukeren tilgang til mappen. Sjekk adressen og rettighetene.
  notWebdav: Dette er en nettside, ikke en WebDAV-mappe. Finn WebDAV-adressen i serverens innstillinger.
  redirect: Serveren viser videre til en annen adresse. Koble til med den hvis du stoler på den.
  certificateOrAway: Enten er ikke serverens sertifikat klarert, eller så kan ikke serveren nås. Åpne adressen, så viser nettleseren årsaken.
  unreachable: Serveren kan ikke nås. Sjekk nettverket og adressen.
  timeout: Serveren brukte for lang tid på å svare. Prøv igjen senere.
  readOnly: Mappen er skrivebeskyttet. Tillat skriving, eller velg en annen.
  full: Serveren er full. Frigjør plass der.
  uploadLimit: Serveren avviser en fil som for stor. Øk grensen for opplasting.
  hugeReply: Svaret fra serveren er for stort. Velg en annen mappe.
  busy: Serveren er opptatt og ber deg vente. Prøv igjen senere.
  serverError: Serveren melder om en feil. Prøv igjen senere.
  notKept: Serveren lagret ikke en fil slik den ble skrevet. Sjekk den, eller velg en annen mappe.

backup:
  exportText: En sikkerhetskopi overfører resultater, spill og innstillinger til en annen nettleser. Avinstallerer du, slettes spillene dine her, og i Chrome også på alle synkroniserte datamaskiner. Lagre en sikkerhetskopi først, eller slå på synkronisering og ta vare på synkroniseringskoden.
  saveFile: Lagre en fil
  copyCode: Kopier en kode
  code: Sikkerhetskopiens kode
  field: Lim inn sikkerhetskopiens kode
  check: Sjekk koden
  chooseFile: Velg en fil
  previewTitle: 'Sikkerhetskopien legger til:'
  nothingNew: Sikkerhetskopien har ingenting som ikke allerede er her.
  addPlayed: Spilte spill
  addWon: Vunne spill
  addDailies: Løste dagskabaler
  addGames: Pågående spill
  addSettings: Innstillinger
  addHistory: Spill med trekk
  addLinks: Lenker
  addPuzzles: Oppgaver
  asks: Et spill pågår allerede her. Ved bordet velger du hvilket du vil beholde.
  partial: En annen sikkerhetskopi i teksten kunne ikke leses og er utelatt.
  resetHistory: Slett også historikken med spill og trekk
  import: Les inn
  checking: Sjekker sikkerhetskopien…
  importing: Leser inn sikkerhetskopien…
  imported: Sikkerhetskopien er lest inn.
  empty: Det er ingenting å lese inn. Lim inn en kode, eller velg en fil.
  tooLarge: Det er for stort til å være en sikkerhetskopi. Grensen er {size}.
  truncated: Sikkerhetskopien er ufullstendig. Kopier hele, og prøv igjen.
  damaged: Sikkerhetskopien er skadet og kan ikke leses.
  foreign: Det er ingen sikkerhetskopi fra Eight Off.
  newer: Sikkerhetskopien er fra en nyere versjon. Oppdater utvidelsen først.
  failed: Nettleseren kunne ikke lagre, og ingenting ble endret.
  reset: Nullstill statistikken
  resetTitle: Nullstille all statistikk?
  resetText: Resultater, rekker, stigen og løste dagskabaler nullstilles, også på de synkroniserte enhetene dine. En sikkerhetskopi kan hente dem tilbake.
  resetBackup: Lagre en kopi først
  resetConfirm: Nullstill
  resetDone: Statistikken er nullstilt.
  pageTitle: Sikkerhetskopier og gjenopprett
  pageText: For å gjenopprette trykker du på «Velg en fil» og finner sikkerhetskopien. Du ser hva den legger til, før noe endres.
  saving: Sikkerhetskopien ligger blant nettleserens nedlastinger. Spør den hvor den skal lagre, må du svare før du lukker fanen.
  importedAsks: 'Sikkerhetskopien er lest inn. To spill venter på bordet: Velg der hvilket du vil beholde.'
  eraseDone: Statistikken er nullstilt, og historikken er slettet.
  addLadder: Spill på stigen

popup:
  continue: Fortsett
  progress: '{count, plural, one {# trekk} other {# trekk}} · {time}'
  untouched: Klar til spill
  finished: Vunnet
  practice: Øving
  choice: To spill venter på valget ditt

settings:
  language: Språk
  browserLanguage: Automatisk ({name})
  theme: Tema
  system: System
  light: Lyst
  dark: Mørkt
  table: Bord
  felt: Filt
  ocean: Hav
  plum: Plomme
  clay: Leire
  slate: Skifer
  speed: Animasjon
  'off': Av
  slow: Sakte
  normal: Normal
  fast: Rask
  fourColour: Kort i fire farger
  leftHanded: For venstrehendte
  ease: Øyne og hender
  largePrint: Stor skrift
  clickToPlace: Klikk for å ta opp, klikk for å legge
  play: Spill
  autoplay: Flytt kort til grunnbunkene automatisk
  hideTimer: Skjul tiden
  sounds: Dempede lyder
  liveVerdict: Vis om kabalen fortsatt kan gå opp
  shortcuts: Snarveier med én tast
  badge: Vis seiersrekken på ikonet i verktøylinjen
  cover: Skjul spillet i nye faner
  coverFooter: Linjen nederst i Chromes nye fane viser navnet på spillet, også når spillet er skjult. Høyreklikk på linjen for å skjule den.
  newTab: Ny fane
  opensWith: En ny fane åpnes med
  game: Mitt spill
  daily: Dagens kabal
  puzzle: En oppgave
  start: Klokke og lenker
  clock: Klokke
  auto: Auto
  hours12: 12 timer
  hours24: 24 timer
  links: Lenker, bokmerker og søk
  look: Utseende
  streaks: Rekker
  data: Ta vare på spillene

photo:
  title: Ditt bilde
  choose: Velg et bilde
  change: Bytt
  working: Forbereder…
  remove: Fjern
  onTable: Også bak kortene
  help: Det vises bak klokken og blir på denne enheten. Høyst {megabytes, number} MB og {megapixels, plural, one {# megapiksel} other {# megapiksler}}.

photoProblem:
  empty: Filen er tom.
  tooManyBytes: Filen er for stor. Grensen er {megabytes, number} MB.
  tooManyPixels: Bildet er for stort. Grensen er {megapixels, plural, one {# megapiksel} other {# megapiksler}}.
  notPicture: Filen er ikke et bilde nettleseren kan lese. Velg JPEG, PNG, WebP eller AVIF.
  heic: Bildet er i formatet HEIC, som nettleseren ikke kan lese. Lagre det som JPEG først.
  damaged: Nettleseren kunne ikke lese bildet. Filen kan være skadet eller ufullstendig.
  notSaved: Nettleseren kunne ikke lagre bildet. Disken kan være full.

stall:
  text: Dette spillet har ventet i noen dager.
  ask: Kan det fortsatt vinnes?

links:
  title: Lenker
  andSearch: Lenker og søk
  addYours: Legg til lenkene dine
  edit: Rediger lenker
  more: Flere lenker
  all: Vis alle
  none: Ha nettstedene du åpner hver dag, ett klikk unna.
  address: Adresse
  name: Navn (valgfritt)
  add: Legg til
  save: Lagre
  undo: Angre
  change: Rediger {name}
  remove: Fjern {name}
  move: Flytt {name}
  moveHelp: Endre rekkefølgen ved å dra i et håndtak eller bruke piltastene på det.
  added: '{name} er lagt til.'
  addedSeveral: 'Lenker lagt til: {total, number}.'
  saved: '{name} er lagret.'
  removed: '{name} er fjernet.'
  moved: '{name} er nå nummer {place} av {total}.'
  options: I nye faner
  showLinks: Vis lenker
  topSites: Mest besøkt
  showTopSites: Mest besøkte nettsteder
  showIcons: Nettstedsikoner fra nettleseren
  showSearch: Søkefelt
  symbol: Bokstaver eller emoji
  dropHelp: Du kan også lime inn en liste med adresser eller slippe en lenke på siden.
  leftOut: 'Ikke lagt til: {total, number}.'
  offerIcons: Vise hvert nettsteds eget ikon? Nettleseren har dem allerede for stedene du besøker, så ingenting lastes ned.
  useIcons: Vis ikoner
  keepLetters: Behold bokstaver
  privacy: Lenkene dine synkroniseres. Bokmerker, mest besøkte nettsteder og ikoner blir i nettleseren, som spør deg først.
  denied: Nettleseren ga ikke tillatelse.
  hide: Skjul {name}
  unhide: Vis skjulte nettsteder igjen
  search: Søk
  browserTab: Nettleserens nye fane

linkRefusal:
  empty: Skriv en adresse, for eksempel example.com.
  scheme: Bare http- og https-adresser kan være lenker.
  malformed: Det er ingen nettadresse. En slik ligner example.com eller https://example.com/page.
  noEnding: Adressen mangler endelse. Legg til en, som i example.com. Begynn med http:// for en datamaskin i ditt eget nettverk.
  several: Skriv én adresse her. Bruk skjemaet øverst for å legge til flere.
  password: Utelat brukernavn og passord i adressen, for lenker synkroniseres og blir med i sikkerhetskopier.
  tooLong: En adresse kan ha høyst {length, plural, one {# tegn} other {# tegn}}.
  duplicate: Du har allerede en lenke til den adressen.
  tooMany: Det er plass til {total, plural, one {# lenke} other {# lenker}}. Fjern en først.
  noRoom: Til sammen blir adressene for lange til å synkroniseres. Forkort eller fjern en lang.
  symbol: En brikke har plass til to bokstaver eller en emoji.
  longList: Teksten er for lang. En liste kan ha høyst {length, plural, one {# tegn} other {# tegn}}.

bookmarks:
  title: Bokmerker
  bar: Bokmerkerad
  choose: Mappe som vises
  more: Flere
  unnamed: Mappe uten navn
  leave: Tilbake fra {name}
  empty: Ingen nettsider i denne mappen.
  gone: Mappen du valgte, er borte, så bokmerkeraden vises.
  leftOut: 'Bokmerker blir bare lest, aldri endret. Bare nettsider vises: ingen skript, filer eller nettleserens egne sider.'

keys:
  title: Taster
  cards: Kort
  game: Spill
  arrows: Gå mellom kortene
  enter: Spill kortet
  space: Ta opp et kort, eller legg det ned
  escape: Legg det tilbake
  columns: Spill fra en kolonne, eller legg på den
  cells: Spill fra en celle, eller legg i den
  toCell: Flytt kortet til en celle
  needed: Vis kortene grunnbunkene trenger
  cover: Skjul eller vis spillet i alle nye faner
  list: Vis tastene
  nameEnter: Enter
  nameSpace: Mellomrom
  nameEscape: Esc
  nameShift: Skift
  nameControl: Ctrl
  layout: Talltastene virker etter plassen sin på tastaturet, uansett oppsett.

guide:
  dealTitle: Opplegget
  dealText: Alle 52 kort ligger åpent. Åtte kolonner har seks kort hver, og de siste fire starter i de åtte cellene. Ingenting er skjult, så nesten alle kabaler går opp hvis du tenker fremover.
  goalTitle: Målet
  goalText: Bygg opp de fire grunnbunkene i hver sin sort, fra ess til konge. Trekk til en grunnbunke er gratis. Alle andre trekk teller ett, og par er det minste antallet som får kabalen til å gå opp.
  buildTitle: Bygg nedover i samme sort
  buildText: Et kort legges på nærmeste høyere kort i samme sort, og ikke på noe annet.
  cellTitle: Celler og tomme kolonner
  cellText: En celle har plass til ett valgfritt kort. En tom kolonne tar bare en konge, alene eller med serien sin.
  runTitle: Flytte en serie
  runText: En serie flyttes på én gang hvis den er høyst ett kort lengre enn antallet tomme celler. Med to tomme celler kan tre kort flyttes. Tomme kolonner gir ikke noe ekstra.
  freecellTitle: Hvis du kan FreeCell
  freecellText: Du har åtte celler i stedet for fire, men halvparten er fulle fra start. Du bygger i samme sort, ikke vekselvis rødt og svart, og bare konger kan legges i tomme kolonner.
  strategyTitle: Strategi
  strategyAces: Grav frem essene. Begynn med kolonnene der de lave kortene ligger minst dypt.
  strategyRuns: Bygg serier. Et kort som legges på sin egen sort, trenger ingen celle.
  strategyCells: Hold celler ledige. Før du fyller en, bør du vite hvordan kortet kommer ut igjen.
  strategyColumns: Ikke jag etter tomme kolonner. Uten en konge å flytte er de ingenting verdt.
