language:
  name: Svenska
  direction: ltr
  digits: latn
  serves: []
  folders: [sv]
  truthWords: [sant, falskt]

extension:
  name: Eight Off – Ny flik
  description: Patiensen Eight Off i varje ny flik, med dagens giv, tips som leder till vinst och sviter som följer med dig.

listing:
  purpose: 'Sida för nya flikar: patiensen Eight Off, med dina egna länkar bredvid.'
  description: |
    Öppna en ny flik så ligger din patiens där, precis som du lämnade den, med dina länkar bredvid. Gör ett par drag och fortsätt sedan med din dag.

    Eight Off är släkt med FreeCell (Napoleon på S:t Helena): alla kort ligger öppna, det finns åtta celler och du bygger i färg. Du lär dig på två minuter.

    - Varje slumpad giv kan gå ut, och dagens giv har en egen svit att hålla vid liv.
    - Analysera avslutade spel: se vad varje drag kostade och försök igen därifrån.
    - Korta pussel, tips med förklaring och historik över alla spel.
    - För större utmaning: en stege med allt färre celler och pusselrundor som blir allt svårare.
    - Dina bokmärken, ditt eget foto, stor stil och trettio språk.
    - En tangent gör om sidan till en enkel startsida med klocka och länkar.
    - Dina framsteg följer med via webbläsarens synkning, och mellan Chrome och Firefox med en kod eller din egen WebDAV-mapp.

    Ingen reklam, inget konto, ingen spårning. Fungerar utan internet.

glossary:
  # Card terms checked against Aisleriot and KPatience.
  solitaire: patiens
  deal: giv
  game: spel
  move: drag
  suit: färg
  column: kolumn
  cell: cell
  foundation: grundhög
  run: kortsvit
  par: par
  daily: dagens giv
  streak: svit
  hint: tips
  review: analys
  puzzle: pussel
  ladder: stege
  rung: steg

page:
  title: Eight Off
  blankTitle: Ny flik
  uncover: Tillbaka
  close: Stäng
  cancel: Avbryt
  dismiss: Dölj
  copied: Kopierat
  copyFailed: Kunde inte kopiera
  play: Spela Eight Off

rank:
  ace: ess
  two: två
  three: tre
  four: fyra
  five: fem
  six: sex
  seven: sju
  eight: åtta
  nine: nio
  ten: tio
  jack: knekt
  queen: dam
  king: kung

suit:
  clubs: klöver
  diamonds: ruter
  hearts: hjärter
  spades: spader

board:
  label: Spelbord för Eight Off
  keysHelp: Piltangenterna går mellan korten, Enter spelar ett kort och mellanslag tar upp det.
  keysList: Tryck på frågetecken för att se alla tangenter.
  card: '{suit} {rank}'
  column: kolumn {number}
  cell: cell {number}
  foundation: grundhögen för {suit}
  cardAt: '{card}, {pile}'
  cardUnder: '{card}, {pile}, under {count, plural, one {# kort} other {# kort}}'
  emptyPile: '{pile}, tom'

say:
  move: 'Drag: {card} till {pile}.'
  autoplay: Ytterligare {count, plural, one {# kort gick till sin grundhög} other {# kort gick till grundhögarna}}.
  undo: Draget är ångrat.
  redo: Draget är gjort igen.
  restart: Tillbaka i början av given.
  deal: Giv {deal} ligger på bordet.
  pickedUp: Du har tagit upp {card}. Välj en hög och tryck på mellanslag.
  chosen: Du har tagit upp {card}. Välj vart kortet ska.
  putBack: Tillbakalagt.
  needed: 'Behövs härnäst: {cards}.'
  won: Du vann på {count, plural, one {# drag} other {# drag}}.

refusal:
  onFoundation: Ett kort stannar på sin grundhög, om du inte ångrar.
  buried: Kortet är täckt. Bara en kortsvit i samma färg kan flyttas tillsammans.
  samePile: Kortet ligger redan där.
  cellTaken: En cell rymmer ett kort.
  oneCardOnly: Dit går det bara att flytta ett kort i taget.
  kingOnly: Bara en kung, ensam eller med sin kortsvit, får läggas i en tom kolumn.
  wrongSuit: Den grundhögen är för en annan färg.
  aceOnTop: Det går inte att bygga på ett ess.
  cellsFull: Kortet passar ingenstans, och alla celler är fulla.
  nowhere: Det finns ingen plats för det än.
  foundationNeeds: Den grundhögen behöver {card} härnäst.
  columnNeeds: Kolumner byggs nedåt i färg, så bara {card} passar där.
  tooLong: För att flytta {cards, plural, one {# kort} other {# kort}} behövs {count, plural, one {# tom cell} other {# tomma celler}}. Du har {empty, number}.

notice:
  stuck: Det finns inga drag kvar.
  stale: Spelet hade fortsatt någon annanstans, så ditt senaste drag gjordes inte. Så här ligger korten nu.
  hint: 'Tips: {card} till {pile}. {reason} Tryck på Tips igen för att göra draget.'
  lost: Härifrån går det inte att vinna.
  noHint: Datorn hittar inget svar i det här läget.
  rewound: 'Drag {number} kostade dig spelet: {card} till {pile}. Härifrån går det fortfarande att vinna.'
  unwinnableDeal: Den här given kan inte gå ut. Att lämna den är ingen förlust.
  practice: 'Övning: omspelet räknas varken som spel eller i sviten.'
  gaveUp: En ny giv. Vill du se var det gick fel i den förra?
  restarted: Tillbaka i början. ”Gör om” ger dig dragen tillbaka.
  alreadyWon: Din vinst står kvar. Nya drag är övning.
  makingPuzzle: Skapar pusslet…
  winnable: Det går fortfarande att vinna.
  unfinishedDaily: Du är inte klar med den här dagsgiven. Tryck på Dagens för att få dagens giv.
  confirmCell: Kortet är valt. Välj en tom cell, eller kortet igen för att lägga tillbaka det.
  confirmLast: Då finns inga drag kvar. Välj den markerade platsen om du ändå vill göra draget.
  noDeal: Korten kunde inte delas ut. Försök igen.
  badDate: Datumet i den här länken är ogiltigt.

verdict:
  winnable: Lösbar
  unwinnable: Olösbar
  unknown: Okänt

problem:
  failed: Webbläsaren kunde inte spara din senaste ändring. Spela vidare, så görs ett nytt försök vid nästa drag.
  corrupt: Det sparade spelet gick inte att läsa. Det har lagts åt sidan, och det här är en ny giv. Finns en synkad kopia kommer spelet tillbaka.
  newer: En nyare version av tillägget har sparat data här. De lämnas orörda, så dina ändringar sparas inte förrän du uppdaterar.

tip:
  focus: En ny flik börjar i adressfältet. Tryck på Esc eller klicka på bordet för att använda tangenterna. ? visar dem.
  needed: Klicka på en grundhög för att se var nästa kort ligger. Kört fast? Tips visar vägen.
  next: Nästa
  done: Okej
  goal: Flytta alla kort till de fyra grundhögarna, från ess till kung i färg. Klicka på ett kort eller dra det.
  lesson: Lär dig på 2 minuter

action:
  toolbar: Spelknappar
  undo: Ångra
  redo: Gör om
  hint: Tips
  restart: Börja om
  newGame: Nytt spel
  daily: Dagens
  statistics: Statistik
  guide: Regler
  settings: Inställningar
  finish: Slutför
  rewind: Tillbaka till senaste lösbara läget
  withKey: '{action} ({key})'
  puzzle: Pussel
  review: Analys

figure:
  moves: Drag
  par: Par
  bestFound: Bäst känt
  time: Tid
  streak: Svit

level:
  any: Alla
  easy: Lätt
  medium: Medel
  hard: Svår

deal:
  number: Giv {deal}
  daily: Dagens, {date}
  title: Välj en giv
  current: På bordet
  copy: Kopiera numret
  field: Givens nummer eller namn
  fieldHelp: Vilka ord som helst kan vara namn på en giv, och den är likadan för alla.
  play: Spela
  level: Nivå på slumpade givar
  random: Slumpad giv
  empty: Skriv ett givnummer eller ett namn.
  range: Ett givnummer är ett heltal från 1 till {max, number}.
  tooLong: Namnet på en giv får ha högst {max, plural, one {# tecken} other {# tecken}}.
  readsName: Det här läses som ett namn, inte ett nummer. Ett namn ger alla samma giv.

leave:
  title: Lämna spelet?
  unseen: Det gäller ditt eget spel ({deal}), inte det du ser nu.
  loss: Det räknas som en förlust.
  streak: Det räknas som en förlust och bryter din svit på {count, plural, one {# vinst} other {# vinster}}.
  unwinnable: Den här given kan inte gå ut, så det är ingen förlust att lämna den.
  daily: Du är inte klar med given för {date}. Om du öppnar ett annat datum försvinner dragen.
  restartTitle: Börja om med given?
  restart: Du spelar den redan. Att börja om är ingen förlust, och ”Gör om” ger dig dragen tillbaka.
  stay: Spela vidare
  confirm: Lämna

offer:
  regular: Du har också spelat på en annan enhet. Vilket spel vill du behålla?
  daily: Du har också spelat dagens giv på en annan enhet. Vilket spel vill du behålla?
  mine: Behåll det här
  theirs: Ta det andra
  summary: '{deal}, {count, plural, one {# drag} other {# drag}}'

win:
  title: Du vann
  titleAtPar: Ett perfekt spel
  titleDaily: Dagens giv är löst
  atPar: Det går inte att vinna på färre drag.
  overPar: '{count, plural, one {# drag} other {# drag}} över par.'
  overBest: '{count, plural, one {# drag} other {# drag}} mer än den bästa kända lösningen.'
  atBest: Datorn hittade inget kortare.
  helped: Vunnet med hjälp, så det ger inget rekord.
  late: Löst i efterhand, så det räknas inte i sviten.
  replay: Spela given igen
  watch: Visa lösningen
  copy: Kopiera resultatet
  today: Dagens giv
  back: Till mitt spel
  result: 'Eight Off, dagens giv {date}: {moves} på {time}'
  resultMoves: '{count, plural, one {# drag} other {# drag}}'
  resultPar: '{moves} (par {par})'
  resultBest: '{moves} (bäst känt {par})'
  titlePractice: Vunnet som övning
  reopened: Statistiken har nollställts, så datumet är öppet. Ett omspel räknas.
  pin: Fäst Eight Off i webbläsarens tilläggsmeny, så är dina sviter bara ett klick bort.

aid:
  used: Spelat med {aids}.
  result: '{result}, med {aids}'
  column: Spelat med
  none: inget
  hint: hjälp
  undo: ångrade drag
  verdict: skylten ”Lösbar”

honour:
  first: Din första vinst
  time: 'Nytt rekord: bästa tid'
  moves: 'Nytt rekord: minst antal drag'
  longest: 'Nytt rekord: längsta svit'
  wins: '{count, plural, one {# vinst} other {# vinster}} i rad'
  days: '{count, plural, one {# dag} other {# dagar}} i rad'

watch:
  label: Lösningen på par
  progress: Drag {number} av {total}
  previous: Föregående drag
  next: Nästa drag
  play: Spela upp
  pause: Paus
  stop: Sluta titta

explain:
  par: Par är det minsta antal drag som räcker för att vinna. Drag till en grundhög är gratis.
  cell: Ett valfritt kort
  needed: På tur
  marked: Grundhögarna behöver de markerade korten härnäst.

side:
  cell: Cell
  again: Försök igen

lesson:
  title: Lektion
  start: Lär dig på två minuter
  step: Steg {number} av {total}
  skip: Hoppa över lektionen
  keys: 'Med tangentbord: piltangenterna går mellan korten och Enter spelar ett.'
  stray: Det är tillåtet, men följ pilen så länge.
  foundationTitle: Grundhögar
  foundationText: Du vinner när alla kort ligger på de fyra grundhögarna. Varje hög tar en färg, från ess upp till kung.
  foundationTask: Klicka på spader ess, eller dra det till sin grundhög.
  pickTask: Klicka på spader ess och sedan på dess grundhög.
  cellTitle: Celler
  cellText: Var och en av de åtta cellerna rymmer ett valfritt kort. Använd dem för att komma åt korten du behöver.
  cellTask: Hjärter nio täcker ett ess. Flytta nian till en cell.
  buildTitle: Bygg nedåt i färg
  buildText: I kolumnerna får ett kort bara läggas på närmast högre kort i samma färg. Det sparar en cell.
  buildTask: Lägg hjärter sju på hjärter åtta.
  kingTitle: Kungar
  kingText: Korten du frigjorde gick upp, och en kolumn är tom. Bara en kung får läggas där.
  kingTask: Flytta spader kung till den tomma kolumnen.
  runTitle: Kortsviter
  runText: Kort i ordning i samma färg flyttas tillsammans, som ett drag. Du kan flytta ett kort mer än du har tomma celler.
  runTask: Lägg spader dam på kungen. Knekten och tian följer med.
  parTitle: Par
  parText: Par är det minsta antal drag som räcker för att vinna. Drag till en grundhög är gratis, och Ångra och Tips finns alltid till hands.
  parTask: 'Nu på egen hand: frigör treorna och vinn på två drag.'
  doneTitle: Nu kan du spelet
  doneText: Det var alla regler. Din egen giv väntar, och varje ny flik fortsätter där du slutade.
  play: Spela

review:
  working: Går igenom dragen
  overPar: '{count, plural, one {# drag} other {# drag}} över par'
  lostAt: Förlorat i drag {number}
  winnable: Det gick fortfarande att vinna
  unwinnable: Given kan inte gå ut
  unfinished: Datorn blev inte klar
  moves: Spelets drag
  graph: Onödiga drag
  move: Drag {number}
  end: Slutet
  best: Ett av de bästa dragen
  wasted: Kostade {count, plural, one {# drag} other {# drag}}
  lost: Kostade spelet
  afterLoss: Redan förlorat
  unknown: Inte känt än
  unproven: '{verdict} (inte bevisat)'
  played: Ditt drag
  better: Bättre
  wayOn: Vägen vidare
  watch: Visa bästa vägen härifrån
  nextMistake: Nästa misstag
  retry: Försök igen härifrån
  back: Tillbaka till analysen
  resume: Fortsätt försöket

takeaway:
  title: Lärdom
  foundation: I drag {number} lades {card} någon annanstans, fast kortet kunde gå till sin grundhög.
  idle: I drag {number} flyttades {card} bara i sidled, vilket inte öppnade något.
  missedBuild: I drag {number} lades {card} i en cell, fast det gick att bygga.
  emptyColumn: I drag {number} tömdes en kolumn utan att någon kung stod redo.
  lastCell: I drag {number} tog {card} den sista tomma cellen.
  buried: I drag {number} lades {card} i vägen för {needed}, som grundhögen behövde härnäst.
  cell: I drag {number} lades {card} i en cell.
  build: I drag {number} lades {card} på ett annat kort.
  king: I drag {number} fick {card} en tom kolumn.
  wasted: Det kostade {count, plural, one {# drag} other {# drag}}. Bättre hade varit {card} till {pile}.
  lost: Det kostade dig spelet. Med {card} till {pile} hade det gått att vinna.
  onCourse: Inget av dragen var onödigt, och med {count, plural, one {# drag} other {# drag}} till hade du vunnit.
  flawless: 'Inget av dragen var onödigt: det finns ingen kortare lösning.'
  unwinnable: Inget drag var fel, för den här given kan inte gå ut.
  unproven: Datorn kunde inte bevisa att något av dragen var ett misstag.

retry:
  title: Nytt försök från drag {number}
  free: Det här räknas inte, och ditt eget spel väntar.
  wonAtPar: Vunnet på par
  before: I spelet behövde du {count, plural, one {# drag} other {# drag}} härifrån.
  saved: Det är {count, plural, one {# drag} other {# drag}} mindre än i spelet.
  rescued: Du vann ett spel som hade gått förlorat.

puzzle:
  number: Pussel {number}
  winIn: Vinn på {count, plural, one {# drag} other {# drag}}
  free: Drag till en grundhög är gratis.
  right: Rätt. {count, plural, one {# drag} other {# drag}} kvar.
  wasted: 'Inte det draget: det kräver {count, plural, one {# drag} other {# drag}} till.'
  lost: 'Inte det draget: då förlorar du.'
  takeBack: Ta tillbaka
  solved: Löst
  count: Lösta pussel
  next: Nästa pussel
  own: Från dina spel ({count, number})
  ownTitle: Din giv {deal}, drag {number}
  ownTask: Hitta ett av de bästa dragen
  ownText: Här gick du fel en gång. Ett drag löser det.
  helped: Löst med tips, så det räknas inte.
  later: Det kommer tillbaka senare, för ett nytt första försök.

run:
  rules: Varje pussel är svårare än det förra. Du får inga tips och kan inte ångra, och tre missar avslutar rundan.
  missed: Miss
  wrong: Efter det draget gick målet inte att nå.
  over: Rundan är slut
  record: Det är din bästa runda.
  solved: Lösta
  misses: Missar
  best: Rekord
  hardness: Svårighet
  answer: Visa lösningen
  again: Ny runda

ladder:
  title: Stegen
  rung: Steg
  onRung: Steg {number}
  game: Stegen, steg {number}
  cells: '{count, plural, one {# cell} other {# celler}}'
  rules: Du kan inte ångra och får inga tips. Alla givar kan gå ut, och en förlust tar dig ner ett steg.
  toClimb: '{count, plural, one {# vinst till} other {# vinster till i rad}} tar dig upp ett steg.'
  top: Det här är översta steget. Vinsterna i rad fortsätter att räknas.
  won: Vunnet. {onward}
  climbed: Upp till steg {number}, med en cell mindre.
  lost: Förlorat. Du är på steg {number}. Analysen visar hur det gick att vinna.
  fell: Förlorat. Ner till steg {number}. Analysen visar hur det gick att vinna.
  contested: Given har spelats i två webbläsare. De drag som gjordes först gäller, så den fortsätter härifrån.
  run: Vinster i rad
  bestRun: Rekord
  giveUp: Ge upp
  giveUpTitle: Ge upp spelet?
  giveUpText: Det räknas som en förlust, och du går ner till steg {number}.
  next: Nästa giv

modes:
  title: Fler sätt att spela
  ladderText: Färre celler, inget Ångra
  run: Pusselrunda
  runText: Tills du missat tre

share:
  action: Dela
  hint: Kopierar ditt resultat och en utmaning, utan att avslöja lösningen
  result: 'Eight Off: {moves} på {time}'
  challenge: Kan du slå {count, plural, one {# drag} other {# drag}}?
  toBeat: 'Att slå: {count, plural, one {# drag} other {# drag}}'
  beaten: Du slog {count, plural, one {# drag} other {# drag}}.
  matched: Du tangerade {count, plural, one {# drag} other {# drag}}.
  best: 'Ditt bästa på den här given: {count, plural, one {# drag} other {# drag}}'
  neverWon: Du har spelat given förut, utan att vinna.
  challengeAtPar: Klarar du det också på {count, plural, one {# drag} other {# drag}}?
  toMatch: 'Att tangera: {count, plural, one {# drag} other {# drag}}'
  helped: Du nådde {count, plural, one {# drag} other {# drag}} med hjälp, så det räknas inte.

history:
  title: Historik
  open: Historik och utveckling
  games: Spel
  count: '{count, plural, one {# spel} other {# spel}}'
  reading: Läser äldre spel…
  date: Datum
  deal: Giv
  name: Namn
  level: Nivå
  result: Resultat
  overPar: Över par
  seconds: Sekunder
  actions: Åtgärder
  all: Alla
  kind: Typ av spel
  regular: Vanligt
  review: Analys
  replay: Spela om
  noMoves: Drag ej sparade
  noMatch: Inget spel passar urvalet.
  notKept: Det spelet finns inte i den här webbläsarens historik.
  unreadable: Några spel gick inte att läsa och visas inte.
  export: Exportera CSV
  separator: Avgränsare
  comma: med kommatecken
  semicolon: med semikolon
  separatorHelp: Välj den andra om ditt kalkylprogram visar allt i en kolumn.
  trends: Utveckling
  overall: Totalt
  byLevel: Per nivå
  table: Tabell
  hour: Per timme
  day: Per dag
  week: Per vecka
  month: Per månad
  year: Per år
  winRateNote: Vanliga spel
  overParNote: Vanliga vinster utan hjälp
  trend: '{series}: från {first} ({from}) till {last} ({to}).'
  noTrend: Inga sådana spel än.
  emptyText: Alla spel som du vinner eller lämnar visas här, redo att analyseras.

mistakes:
  title: Dyraste misstagen
  reviewed: 'Senaste analyserade spel: {count, number}'
  lost: Kostade {count, plural, one {# spel} other {# spel}}
  puzzles: Pussel ({count, number})
  later: Fler senare
  foundation: Missat drag till en grundhög
  idle: Ett drag som inte öppnade något
  missedBuild: Cell i stället för att bygga
  emptyColumn: Kolumn tömd utan kung
  lastCell: Sista cellen fylld
  buried: Ett viktigt kort täckt
  cell: Fel kort i en cell
  build: Fel bygge
  king: Fel drag med en kung

reason:
  foundation: Ett drag till en grundhög är gratis och alltid säkert.
  free: Det frigör {card}, som går upp direkt.
  dig: Det banar väg för {card}, som går upp om {moves, plural, one {# drag} other {# drag}}.
  landing: Då kan {card} läggas på {onto} om {moves, plural, one {# drag} other {# drag}}.
  column: Det tömmer en kolumn åt {card} om {moves, plural, one {# drag} other {# drag}}.
  cell: Det frigör en cell på vägen mot {card}, som går upp om {moves, plural, one {# drag} other {# drag}}.
  win: Det leder till vinst på {count, plural, one {# drag} other {# drag}}.

stats:
  played: Spelade
  won: Vunna
  winRate: Andel vinster
  streak: Vinstsvit
  bestStreak: Bästa svit
  bestTime: Bästa tid
  averageTime: Snittid
  fewestMoves: Minst antal drag
  winsAtPar: Vinster på par
  overPar: Snitt över par
  dailyStreak: Dagssvit
  bestDailyStreak: Bästa dagssvit
  recentSummary: 'Senaste spelen, vunna: {won, number}, förlorade: {lost, number}'
  resultWon: Vunnet
  resultHelped: Vunnet med hjälp
  resultLost: Förlorat
  emptyTitle: Inga avslutade spel än
  emptyText: Öppna en ny flik och gör några drag. Här samlas dina vinster och sviter.
  onlyDailies: Siffrorna gäller vanliga spel. Dina dagsgivar finns i kalendern.
  unreadable: Webbläsaren kunde inte läsa din statistik.
  corrupt: Några sparade resultat gick inte att läsa. De finns kvar, och en säkerhetskopia eller synkning kan återställa dem.
  newer: Dina resultat sparades av en nyare version av tillägget. Uppdatera det för att se dem.
  tabResults: Resultat
  tabDaily: Dagens
  tabBackup: Backup
  whatCounts: Vinster med hjälp räknas i snittiden, men inte för bästa tid, minst antal drag eller par.
  unhelpedStreak: Svit utan hjälp
  bestUnhelpedStreak: Bästa utan hjälp

calendar:
  previous: Föregående månad
  next: Nästa månad
  todayDone: Dagens giv är löst.
  todayOpen: Dagens giv väntar.
  play: Spela den
  solved: Löst
  late: Löst i efterhand
  day: '{date}: {state}'

rest:
  title: Vilodagar
  help: De bryter inte dagssviten, och räknas om du löser given.
  day: Vilodag
  offer: Gör {days} till vilodagar, så är din dagssvit tillbaka på {count, number}.
  accept: Rädda min svit
  decline: Nej tack

sync:
  unavailable: Synkning är inte tillgänglig i den här webbläsaren. Dina spel sparas här, och ett nytt försök görs.
  quota: Webbläsarens synkutrymme är fullt eller upptaget. Dina spel sparas här, och ett nytt försök görs.
  failed: Synkningen fungerar inte. Dina spel sparas här, och ett nytt försök görs.
  newer: En annan enhet har en nyare version. Uppdatera här för att se alla dess spel.

syncPage:
  title: Synkning
  browser: Webbläsarens egen synkning
  reaches: När synkning av tillägg är på förs statistik, spel, inställningar, länkar och den senaste historiken över till {browser} på dina andra datorer.
  reachesNot: Den når inga andra sorters webbläsare, och den här sidan kan inte se om den är på.
  uninstall: Om du avinstallerar raderas dina spel här, och i Chrome även på alla synkade datorer. Spara först en säkerhetskopia, eller slå på synkning och behåll din synkkod.
  backup: Spara en säkerhetskopia
  received: 'Senast mottaget: {time}'
  nothingReceived: Inget mottaget än
  devices: Dina webbläsare
  noDevices: Ingen annan webbläsare har hört av sig.
  thisOne: Den här webbläsaren
  played: 'Senast spelat: {time}'
  notPlayed: Inget spelat än
  rename: Byt namn på {name}

join:
  title: Är det här dina spel?
  games: 'Hittade spel: {games, number}'
  browsers: 'Från: {names}'
  text: Inget av dem finns i den här webbläsaren. Om du ansluter slås de ihop med spelen här, för gott. Avbryt om de är någon annans.
  confirm: Ja, slå ihop dem

syncCode:
  title: Samma spel i alla dina webbläsare
  titleOn: Synkning med kod är på
  where: Dina spel, länkar och inställningar skickas till några offentliga servrar. De krypteras på den här enheten så att ingen där kan läsa dem. Som alla webbplatser ser servrarna din nätverksadress.
  first: 1. Hämta en kod i den första webbläsaren
  make: Synka mina webbläsare
  second: 2. Skriv in koden i var och en av de andra
  join: Anslut
  next: 'Öppna den här sidan i din andra webbläsare och skriv in koden:'
  copy: Kopiera koden
  save: Spara som fil
  fileText: Det här är din synkkod för Eight Off. Skriv in den på sidan Synkning i valfri webbläsare för att få dit dina spel.
  holder: 'Håll den för dig själv: den som har koden kan läsa och ändra dina framsteg. Efter en ny installation ger den dig spelen tillbaka.'
  show: Visa koden
  current: 'Servrar som bekräftats ha webbläsarens senaste data: {count, number} av {all, number}'
  sending: Skickar fortfarande. En lång historik skickas lite i taget, så länge webbläsaren är öppen.
  working: Kontaktar servrarna…
  change: Byt kod
  changeTitle: Byta kod?
  changeText: En borttappad enhet får då inget nytt, och servrarna ombeds radera gamla data. Dina spel finns kvar här. Alla dina andra webbläsare behöver den nya koden.
  leave: Sluta synka
  leaveText: Allt finns kvar i den här webbläsaren.
  noArchive: 'Servrarna drivs av frivilliga och är inget arkiv, så spara en säkerhetskopia då och då. De får minst {games, plural, one {ditt # senaste spel} other {de # senaste spelen}} i din historik.'
  toWebdav: Använd WebDAV
  heard: 'Hördes senast av: {time}'

codeProblem:
  noCode: Skriv in koden som din första webbläsare visar.
  shortCode: Det är för kort. En kod har 32 bokstäver och siffror.
  mistyped: Koden är felskriven eller ingen synkkod. Jämför med den i din första webbläsare.
  severalCodes: Texten innehåller flera koder. Skriv bara in den du vill använda.
  longText: Texten är för lång. Skriv bara in koden.
  noData: Koden stämmer, men servrarna har inget för den. Öppna en ny flik i webbläsaren som skapade den, vänta lite och försök igen.
  codeChanged: Koden har bytts i en annan webbläsare. Skriv in den nya därifrån. Dina spel finns kvar här.
  password: Koden som är sparad i webbläsaren är skadad. Skriv in den igen. Dina spel finns kvar här.
  permission: Tillståndet att skicka dessa data har nekats eller dragits in i webbläsaren. Tillåt det för att synka.
  clock: Datorns klocka går fel, så servrarna tar inte emot dess data. Ställ in datum, tid och tidszon och försök igen.
  unreachable: Ingen av servrarna går att nå. Du kanske saknar internet, eller så stoppar en brandvägg dem. Du kan flytta spelen med en säkerhetskopia eller WebDAV i stället.
  refused: Ingen server tar emot webbläsarens data just nu. Ett nytt försök görs. Du kan flytta spelen med en säkerhetskopia eller WebDAV i stället.

relayList:
  title: Avancerat
  help: Servrarna (Nostr-reläer), en per rad. Dina webbläsare måste ha minst en gemensam.
  save: Spara listan
  reset: Återgå till standardlistan
  notRelay: ”{word}” är ingen reläadress. Den ska se ut som wss://relay.example.com.
  insecureRelay: ”{word}” har ingen krypterad anslutning. Använd en adress som börjar med wss://.
  manyRelays: Listan rymmer högst {most, plural, one {# server} other {# servrar}}.

relayState:
  current: Har senaste data
  waiting: Inget svar än
  sending: Skickar
  unreachable: Går inte att nå
  busy: Ber dig vänta
  clock: Säger att klockan går fel
  refused: Tar inte emot data

webdav:
  title: Din WebDAV-mapp
  intro: En mapp på din Nextcloud, NAS eller WebDAV-tjänst för över allt, även hela historiken, mellan Chrome, Edge och Firefox. Anslut den en gång i varje.
  address: Adress till mappen eller Nextcloud
  user: Användarnamn
  password: Applösenord
  passwordStays: Lösenordet sparas bara i den här webbläsaren.
  copies: Om du raderar historiken försvinner den också ur din WebDAV-mapp. Men en server som Nextcloud behåller kopior i papperskorgen och i äldre filversioner tills du tar bort dem där.
  connect: Anslut
  working: Kontaktar servern…
  syncNow: Synka nu
  disconnect: Koppla från
  allow: Tillåt åtkomst
  open: Öppna adressen
  reached: 'Senaste kontakt: {time}'
  retry: 'Nästa försök: {time}'

webdavProblem:
  address: Det är ingen webbadress. Den ska se ut som https://cloud.example.com.
  insecure: Använd en https-adress. Med http kan andra läsa ditt lösenord.
  loginInAddress: Ta bort användarnamn och lösenord ur adressen och skriv dem i sina fält.
  userName: Ett användarnamn får inte innehålla kolon.
  permission: Tillståndet att nå servern har nekats eller dragits in i webbläsaren. Tillåt det för att synka.
  password: Fel användarnamn eller lösenord. Inga fler försök görs förrän du skriver in dem igen.
  loginKind: Servern godtar inte den här sortens inloggning (Basic-autentisering). Använd ett applösenord, eller slå på den där.
  unreadable: Servern visar mappens filer men låter inte användaren läsa alla. Tillåt nedladdningar där.
  shares: Inget kan sparas på den här adressen, som bara visar mappar. Lägg till namnet på en som du får skriva i.
  payment: Leverantören vill ha betalt. Kontrollera att ditt abonnemang omfattar WebDAV och inte har gått ut.
  downloadRedirect: Servern skickar nedladdningar till en annan värd, som webbläsaren inte kan läsa från. Ställ in servern på att leverera filerna själv (kallas ofta proxy).
  forbidden: Servern nekar användaren åtkomst till mappen. Kontrollera adressen och rättigheterna.
  notWebdav: Det här är en webbsida, inte en WebDAV-mapp. Leta upp WebDAV-adressen i serverns inställningar.
  redirect: Servern hänvisar till en annan adress. Anslut med den, om du litar på den.
  certificateOrAway: Antingen är serverns certifikat inte betrott, eller så går servern inte att nå. Öppna adressen så visar webbläsaren vilket.
  unreachable: Servern går inte att nå. Kontrollera nätverket och adressen.
  timeout: Servern tog för lång tid på sig. Försök igen senare.
  readOnly: Mappen är skrivskyddad. Tillåt skrivning eller välj en annan.
  full: Servern är full. Frigör utrymme där.
  uploadLimit: Servern avvisar en fil som för stor. Höj dess gräns för uppladdning.
  hugeReply: Serverns svar är för stort. Välj en annan mapp.
  busy: Servern är upptagen och ber dig vänta. Försök igen senare.
  serverError: Servern rapporterar ett fel. Försök igen senare.
  notKept: Servern sparade inte en fil så som den skrevs. Kontrollera den eller välj en annan mapp.

backup:
  exportText: En säkerhetskopia för över resultat, spel och inställningar till en annan webbläsare. Om du avinstallerar raderas dina spel här, och i Chrome även på alla synkade datorer. Spara först en säkerhetskopia, eller slå på synkning och behåll din synkkod.
  saveFile: Spara en fil
  copyCode: Kopiera en kod
  code: Säkerhetskopians kod
  field: Klistra in säkerhetskopians kod
  check: Kontrollera koden
  chooseFile: Välj en fil
  previewTitle: 'Säkerhetskopian lägger till:'
  nothingNew: Säkerhetskopian innehåller inget som inte redan finns här.
  addPlayed: Spelade spel
  addWon: Vunna spel
  addDailies: Lösta dagsgivar
  addGames: Pågående spel
  addSettings: Inställningar
  addHistory: Spel med sina drag
  addLinks: Länkar
  addPuzzles: Pussel
  asks: Ett spel pågår redan här. Vid bordet får du välja vilket du vill behålla.
  partial: En annan säkerhetskopia i texten gick inte att läsa och tas inte med.
  resetHistory: Radera också historiken med spel och drag
  import: Läs in
  checking: Kontrollerar säkerhetskopian…
  importing: Läser in säkerhetskopian…
  imported: Säkerhetskopian är inläst.
  empty: Det finns inget att läsa in. Klistra in en kod eller välj en fil.
  tooLarge: Det är för stort för att vara en säkerhetskopia. Gränsen är {size}.
  truncated: Säkerhetskopian är ofullständig. Kopiera hela och försök igen.
  damaged: Säkerhetskopian är skadad och går inte att läsa.
  foreign: Det är ingen säkerhetskopia från Eight Off.
  newer: Säkerhetskopian kommer från en nyare version. Uppdatera tillägget först.
  failed: Webbläsaren kunde inte spara, och inget ändrades.
  reset: Nollställ statistiken
  resetTitle: Nollställa all statistik?
  resetText: Resultat, sviter, stegen och lösta dagsgivar nollställs, även på dina synkade enheter. En säkerhetskopia kan ge dig dem tillbaka.
  resetBackup: Spara en kopia först
  resetConfirm: Nollställ
  resetDone: Statistiken är nollställd.
  pageTitle: Säkerhetskopiera och återställ
  pageText: För att återställa trycker du på ”Välj en fil” och väljer din säkerhetskopia. Du ser vad den lägger till innan något ändras.
  saving: Säkerhetskopian ligger bland webbläsarens nedladdningar. Om den frågar var den ska sparas, svara innan du stänger fliken.
  importedAsks: 'Säkerhetskopian är inläst. Två spel väntar på bordet: välj där vilket du vill behålla.'
  eraseDone: Statistiken är nollställd och historiken raderad.
  addLadder: Spel på stegen

popup:
  continue: Fortsätt
  progress: '{count, plural, one {# drag} other {# drag}} · {time}'
  untouched: Redo att spela
  finished: Vunnet
  practice: Övning
  choice: Två spel väntar på ditt val

settings:
  language: Språk
  browserLanguage: Automatiskt ({name})
  theme: Tema
  system: System
  light: Ljust
  dark: Mörkt
  table: Bord
  felt: Filt
  ocean: Hav
  plum: Plommon
  clay: Lera
  slate: Skiffer
  speed: Animering
  'off': Av
  slow: Långsam
  normal: Normal
  fast: Snabb
  fourColour: Fyrfärgad kortlek
  leftHanded: För vänsterhänta
  ease: Ögon och händer
  largePrint: Stor stil
  clickToPlace: Klicka för att ta upp, klicka för att lägga
  play: Spel
  autoplay: Flytta kort till grundhögarna automatiskt
  hideTimer: Dölj tiden
  sounds: Dämpade ljud
  liveVerdict: Visa om det fortfarande går att vinna
  shortcuts: Kortkommandon med en tangent
  badge: Visa vinstsviten på ikonen i verktygsfältet
  cover: Dölj spelet i nya flikar
  coverFooter: Listen längst ner på Chromes nya flik visar spelets namn, även när spelet är dolt. Högerklicka på listen för att dölja den.
  newTab: Ny flik
  opensWith: En ny flik öppnas med
  game: Mitt spel
  daily: Dagens giv
  puzzle: Ett pussel
  start: Klocka och länkar
  clock: Klocka
  auto: Auto
  hours12: 12 timmar
  hours24: 24 timmar
  links: Länkar, bokmärken och sökning
  look: Utseende
  streaks: Sviter
  data: Bevara dina spel

photo:
  title: Ditt foto
  choose: Välj ett foto
  change: Byt
  working: Förbereder…
  remove: Ta bort
  onTable: Även bakom korten
  help: Det visas bakom klockan och stannar på den här enheten. Högst {megabytes, number} MB och {megapixels, plural, one {# megapixel} other {# megapixlar}}.

photoProblem:
  empty: Filen är tom.
  tooManyBytes: Filen är för stor. Gränsen är {megabytes, number} MB.
  tooManyPixels: Bilden är för stor. Gränsen är {megapixels, plural, one {# megapixel} other {# megapixlar}}.
  notPicture: Filen är ingen bild som webbläsaren kan läsa. Välj JPEG, PNG, WebP eller AVIF.
  heic: Fotot är i formatet HEIC, som webbläsaren inte kan läsa. Spara det som JPEG först.
  damaged: Webbläsaren kunde inte läsa bilden. Filen kan vara skadad eller ofullständig.
  notSaved: Webbläsaren kunde inte spara fotot. Disken kan vara full.

stall:
  text: Det här spelet har väntat i några dagar.
  ask: Går det fortfarande att vinna?

links:
  title: Länkar
  andSearch: Länkar och sökning
  addYours: Lägg till dina länkar
  edit: Ändra länkar
  more: Fler länkar
  all: Visa alla
  none: Ha webbplatserna du öppnar varje dag ett klick bort.
  address: Adress
  name: Namn (valfritt)
  add: Lägg till
  save: Spara
  undo: Ångra
  change: Ändra {name}
  remove: Ta bort {name}
  move: Flytta {name}
  moveHelp: Ändra ordningen genom att dra i ett handtag eller använda piltangenterna på det.
  added: '{name} har lagts till.'
  addedSeveral: 'Tillagda länkar: {total, number}.'
  saved: '{name} har sparats.'
  removed: '{name} har tagits bort.'
  moved: '{name} är nu nummer {place} av {total}.'
  options: I nya flikar
  showLinks: Visa länkar
  topSites: Mest besökta
  showTopSites: Mest besökta webbplatser
  showIcons: Webbplatsikoner från webbläsaren
  showSearch: Sökruta
  symbol: Bokstäver eller emoji
  dropHelp: Du kan också klistra in en lista med adresser eller släppa en länk på sidan.
  leftOut: 'Inte tillagda: {total, number}.'
  offerIcons: Visa varje webbplats egen ikon? Webbläsaren har redan dem för platser du besöker, så inget laddas ner.
  useIcons: Visa ikoner
  keepLetters: Behåll bokstäver
  privacy: Dina länkar synkas. Bokmärken, mest besökta webbplatser och ikoner stannar i webbläsaren, som frågar dig först.
  denied: Webbläsaren gav inte sitt tillstånd.
  hide: Dölj {name}
  unhide: Visa dolda webbplatser igen
  search: Sök
  browserTab: Webbläsarens nya flik

linkRefusal:
  empty: Skriv en adress, till exempel example.com.
  scheme: Bara http- och https-adresser kan bli länkar.
  malformed: Det är ingen webbadress. En sådan ser ut som example.com eller https://example.com/page.
  noEnding: Adressen saknar ändelse. Lägg till en, som i example.com. Börja med http:// för en dator i ditt eget nätverk.
  several: Skriv en enda adress här. Använd formuläret högst upp för att lägga till flera.
  password: Utelämna användarnamn och lösenord i adressen, eftersom länkar synkas och hamnar i säkerhetskopior.
  tooLong: En adress får ha högst {length, plural, one {# tecken} other {# tecken}}.
  duplicate: Du har redan en länk till den adressen.
  tooMany: Det finns plats för {total, plural, one {# länk} other {# länkar}}. Ta bort en först.
  noRoom: Tillsammans blir dina adresser för långa att synka. Korta eller ta bort en lång.
  symbol: En bricka rymmer två bokstäver eller en emoji.
  longList: Texten är för lång. En lista får ha högst {length, plural, one {# tecken} other {# tecken}}.

bookmarks:
  title: Bokmärken
  bar: Bokmärkesfältet
  choose: Mapp att visa
  more: Fler
  unnamed: Namnlös mapp
  leave: Tillbaka från {name}
  empty: Inga webbsidor i den här mappen.
  gone: Mappen du valde är borta, så bokmärkesfältet visas.
  leftOut: 'Bokmärken läses bara, de ändras aldrig. Endast webbsidor visas: inga skript, filer eller webbläsarens egna sidor.'

keys:
  title: Tangenter
  cards: Kort
  game: Spel
  arrows: Gå mellan korten
  enter: Spela kortet
  space: Ta upp ett kort eller lägg ner det
  escape: Lägg tillbaka det
  columns: Spela från en kolumn eller lägg på den
  cells: Spela från en cell eller lägg i den
  toCell: Flytta kortet till en cell
  needed: Visa korten som grundhögarna behöver
  cover: Dölj eller visa spelet i alla nya flikar
  list: Visa tangenterna
  nameEnter: Enter
  nameSpace: Mellanslag
  nameEscape: Esc
  nameShift: Skift
  nameControl: Ctrl
  layout: Siffertangenterna fungerar efter sin plats på tangentbordet, oavsett layout.

guide:
  dealTitle: Given
  dealText: Alla 52 kort ligger öppna. Åtta kolumner har sex kort var, och de sista fyra börjar i de åtta cellerna. Inget är dolt, så nästan varje giv går ut om du tänker framåt.
  goalTitle: Målet
  goalText: Bygg upp de fyra grundhögarna i färg, från ess till kung. Drag till en grundhög är gratis. Alla andra drag räknas, och par är det minsta antal som given kan gå ut på.
  buildTitle: Bygg nedåt i färg
  buildText: Ett kort läggs på närmast högre kort i samma färg, och inte på något annat.
  cellTitle: Celler och tomma kolumner
  cellText: En cell rymmer ett valfritt kort. En tom kolumn tar bara en kung, ensam eller med sin kortsvit.
  runTitle: Flytta en kortsvit
  runText: En kortsvit flyttas på en gång om den är högst ett kort längre än antalet tomma celler. Med två tomma celler kan tre kort flyttas. Tomma kolumner ger inget extra.
  freecellTitle: Om du kan FreeCell
  freecellText: Du har åtta celler i stället för fyra, men hälften är fulla från början. Du bygger i färg, inte växelvis rött och svart, och bara kungar får läggas i tomma kolumner.
  strategyTitle: Strategi
  strategyAces: Gräv fram essen. Börja med kolumnerna där de låga korten ligger ytligast.
  strategyRuns: Bygg kortsviter. Ett kort som läggs på sin egen färg behöver ingen cell.
  strategyCells: Håll celler lediga. Innan du fyller en bör du veta hur kortet ska komma därifrån.
  strategyColumns: Jaga inte tomma kolumner. Utan en kung att flytta är de inget värda.
