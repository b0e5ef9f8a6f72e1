language:
  name: Nederlands
  direction: ltr
  digits: latn
  serves: []
  folders: [nl]
  truthWords: [waar, onwaar]

extension:
  name: Eight Off – Nieuw tabblad
  description: Eight Off-patience op elk nieuw tabblad, met een dagspel, hints die naar winst leiden en reeksen die met je meegaan.

listing:
  purpose: 'Pagina voor nieuwe tabbladen: Eight Off-patience, met je eigen links ernaast.'
  description: |
    Open een nieuw tabblad en je partij Eight Off ligt er nog precies zo, met je links ernaast. Doe een paar zetten en ga verder met je dag.

    Eight Off is familie van FreeCell: alle kaarten liggen open, er zijn acht vakken en je bouwt op soort. Je leert het in een les van twee minuten.

    - Elk willekeurig spel is te winnen, en er is een dagspel met een eigen reeks.
    - Analyseer elke gespeelde partij: zie wat elke zet kostte en probeer het vanaf daar opnieuw.
    - Korte puzzels, hints met uitleg en een geschiedenis van al je partijen.
    - Voor meer spanning: een ladder met steeds minder vakken en puzzelmarathons die steeds moeilijker worden.
    - Je bladwijzers en je eigen foto, grote letters en dertig talen.
    - Eén toets maakt er een gewone startpagina van, met de tijd en je links.
    - Je voortgang gaat mee via de synchronisatie van je browser, en tussen Chrome en Firefox met één code of je eigen WebDAV-map.

    Geen reclame, geen account, en je wordt niet gevolgd. Werkt ook zonder internet.

glossary:
  # Card terms checked against Aisleriot and KPatience.
  solitaire: patience
  deal: spel
  game: partij
  move: zet
  suit: soort
  column: kolom
  cell: vak
  foundation: basisstapel
  run: kaartreeks
  par: par
  daily: dagspel
  streak: reeks
  hint: hint
  review: analyse
  puzzle: puzzel
  ladder: ladder
  rung: trede

page:
  title: Eight Off
  blankTitle: Nieuw tabblad
  uncover: Terug
  close: Sluiten
  cancel: Annuleren
  dismiss: Sluiten
  copied: Gekopieerd
  copyFailed: Kopiëren mislukt
  play: Eight Off spelen

rank:
  ace: aas
  two: twee
  three: drie
  four: vier
  five: vijf
  six: zes
  seven: zeven
  eight: acht
  nine: negen
  ten: tien
  jack: boer
  queen: vrouw
  king: heer

suit:
  clubs: '{form, select, cap {Klaveren} other {klaveren}}'
  diamonds: '{form, select, cap {Ruiten} other {ruiten}}'
  hearts: '{form, select, cap {Harten} other {harten}}'
  spades: '{form, select, cap {Schoppen} other {schoppen}}'

board:
  label: Tafel van Eight Off
  keysHelp: Met de pijltjes ga je langs de kaarten, Enter speelt er een en Spatie pakt er een op.
  keysList: Druk op het vraagteken voor alle toetsen.
  card: '{suit}{rank}'
  column: kolom {number}
  cell: vak {number}
  foundation: basisstapel {suit}
  cardAt: '{card}, {pile}'
  cardUnder: '{card}, {pile}, onder {count, plural, one {# kaart} other {# kaarten}}'
  emptyPile: '{pile}, leeg'

say:
  move: '{card_cap} naar {pile}.'
  autoplay: Nog {count, plural, one {# kaart ging naar de basisstapel} other {# kaarten gingen naar de basisstapels}}.
  undo: Zet teruggenomen.
  redo: Zet opnieuw gedaan.
  restart: Terug bij het begin van het spel.
  deal: Spel {deal} ligt op tafel.
  pickedUp: '{card_cap} opgepakt. Kies een stapel en druk op Spatie.'
  chosen: '{card_cap} opgepakt. Kies waar de kaart heen gaat.'
  putBack: Teruggelegd.
  needed: 'Nu nodig: {cards}.'
  won: Je hebt gewonnen in {count, plural, one {# zet} other {# zetten}}.

refusal:
  onFoundation: Een kaart blijft op de basisstapel, tenzij je de zet terugneemt.
  buried: Die kaart is bedekt. Alleen een kaartreeks van één soort gaat samen.
  samePile: Daar ligt de kaart al.
  cellTaken: In een vak past één kaart.
  oneCardOnly: Daar kan maar één kaart tegelijk heen.
  kingOnly: In een lege kolom mag alleen een heer, of een kaartreeks die met een heer begint.
  wrongSuit: Die basisstapel is voor een andere soort.
  aceOnTop: Op een aas kun je niets aanleggen.
  cellsFull: Die kaart kan nergens heen en alle vakken zijn vol.
  nowhere: Dat kan nog nergens heen.
  foundationNeeds: Op die basisstapel moet nu {card}.
  columnNeeds: Kolommen lopen af op soort, dus daar past alleen {card}.
  tooLong: Voor {cards, plural, one {# kaart} other {# kaarten}} heb je {count, plural, one {# leeg vak} other {# lege vakken}} nodig; je hebt er {empty, number}.

notice:
  stuck: Er is geen zet meer mogelijk.
  stale: De partij was elders al verder, dus je laatste zet is niet gedaan. Dit is de nieuwste stand.
  hint: 'Hint: {card} naar {pile}. {reason} Druk nog eens op Hint om de zet te doen.'
  lost: Deze stand is niet te winnen.
  noHint: De computer weet geen antwoord op deze stand.
  rewound: 'Zet {number} kostte de partij: {card} naar {pile}. Vanaf hier kun je nog winnen.'
  unwinnableDeal: Dit spel is niet te winnen. Stoppen telt niet als verlies.
  practice: 'Oefening: dit telt niet als partij en niet voor je reeks.'
  gaveUp: Een nieuw spel. Wil je zien waar het vorige misging?
  restarted: Terug bij het begin. Met Vooruit krijg je je zetten terug.
  alreadyWon: Je winst blijft staan. Elke nieuwe zet is oefening.
  makingPuzzle: De puzzel wordt gemaakt…
  winnable: Deze partij is nog te winnen.
  unfinishedDaily: Dit dagspel is nog niet af. Druk op Dagspel voor dat van vandaag.
  confirmCell: Opgepakt. Kies een leeg vak, of nog eens de kaart om die terug te leggen.
  confirmLast: Dan blijft er geen zet over. Wil je het toch, kies dan de gemarkeerde plek.
  noDeal: Het delen is mislukt. Probeer het opnieuw.
  badDate: De datum in deze link is ongeldig.

verdict:
  winnable: Te winnen
  unwinnable: Niet te winnen
  unknown: Onbekend

problem:
  failed: De browser kon je laatste wijziging niet opslaan. Je speelt gewoon door; bij de volgende zet volgt een nieuwe poging.
  corrupt: De opgeslagen partij was onleesbaar. Ze is apart gezet en dit is een nieuw spel. Is er een gesynchroniseerde kopie, dan komt de partij terug.
  newer: Een nieuwere versie van deze extensie heeft hier gegevens opgeslagen. Die blijven intact, dus je wijzigingen worden pas na een update opgeslagen.

tip:
  focus: 'Een nieuw tabblad begint in de adresbalk. Druk op Esc of klik op de tafel voor de toetsen (lijst: ?).'
  needed: Klik op een basisstapel om de volgende kaart te vinden. Zit je vast? Hint weet hoe je wint.
  next: Verder
  done: Begrepen
  goal: Breng alles naar de vier basisstapels, per soort van aas tot heer. Klik op een kaart of sleep die.
  lesson: Leer het in 2 minuten

action:
  toolbar: Spelknoppen
  undo: Terug
  redo: Vooruit
  hint: Hint
  restart: Opnieuw
  newGame: Nieuw spel
  daily: Dagspel
  statistics: Statistiek
  guide: Spelregels
  settings: Opties
  finish: Afmaken
  rewind: Terug naar de laatste stand die te winnen was
  withKey: '{action} ({key})'
  puzzle: Puzzel
  review: Analyse

figure:
  moves: Zetten
  par: Par
  bestFound: Kortste
  time: Tijd
  streak: Reeks

level:
  any: Alle
  easy: Makkelijk
  medium: Gemiddeld
  hard: Moeilijk

deal:
  number: Spel {deal}
  daily: Dagspel {date}
  title: Kies een spel
  current: Op tafel
  copy: Nummer kopiëren
  field: Nummer of naam van het spel
  fieldHelp: Elk woord is de naam van een spel, en dat is voor iedereen hetzelfde.
  play: Spelen
  level: Niveau van willekeurige spellen
  random: Willekeurig spel
  empty: Typ een spelnummer of een naam.
  range: Een spelnummer is een heel getal van 1 tot en met {max, number}.
  tooLong: Een spelnaam heeft hoogstens {max, plural, one {# teken} other {# tekens}}.
  readsName: Dit wordt gelezen als naam, niet als nummer. Een naam geeft iedereen hetzelfde spel.

leave:
  title: Stoppen met deze partij?
  unseen: Dit gaat over je eigen partij ({deal}), niet over de partij die je nu ziet.
  loss: Dat telt als verlies.
  streak: Dat telt als verlies en beëindigt je reeks van {count, plural, one {# overwinning} other {# overwinningen}}.
  unwinnable: Dit spel is niet te winnen, dus stoppen telt niet als verlies.
  daily: Je dagspel van {date} is nog niet af. Open je een andere datum, dan vervallen die zetten.
  restartTitle: Dit spel opnieuw beginnen?
  restart: Je speelt het al. Opnieuw beginnen is geen verlies, en met Vooruit krijg je je zetten terug.
  stay: Doorspelen
  confirm: Stoppen

offer:
  regular: Je hebt ook op een ander apparaat gespeeld. Welke partij wil je houden?
  daily: Je hebt het dagspel ook op een ander apparaat gespeeld. Welke partij wil je houden?
  mine: Deze houden
  theirs: De andere nemen
  summary: '{deal}, {count, plural, one {# zet} other {# zetten}}'

win:
  title: Gewonnen
  titleAtPar: Een perfecte partij
  titleDaily: Dagspel opgelost
  atPar: Korter kan het niet.
  overPar: '{count, plural, one {# zet} other {# zetten}} boven par.'
  overBest: '{count, plural, one {# zet} other {# zetten}} meer dan de kortste gevonden oplossing.'
  atBest: De computer vond niets korters.
  helped: Gewonnen met hulp, dus geen record.
  late: Te laat opgelost, dus het telt niet voor de reeks.
  replay: Overspelen
  watch: Oplossing bekijken
  copy: Uitslag kopiëren
  today: Dagspel van vandaag
  back: Naar mijn partij
  result: 'Eight Off-dagspel, {date}: {moves} in {time}'
  resultMoves: '{count, plural, one {# zet} other {# zetten}}'
  resultPar: '{moves} (par {par})'
  resultBest: '{moves} (kortst gevonden: {par})'
  titlePractice: Gewonnen als oefening
  reopened: De statistiek is gewist, dus deze datum staat open. Overspelen telt mee.
  pin: Zet Eight Off vast in het extensiemenu van de browser, dan zie je je reeksen met één klik.

aid:
  used: Gespeeld met {aids}.
  result: '{result}, met {aids}'
  column: Gespeeld met
  none: niets
  hint: hulp
  undo: teruggenomen zetten
  verdict: het bordje ‘Te winnen’

honour:
  first: Je eerste overwinning
  time: 'Nieuw record: beste tijd'
  moves: 'Nieuw record: minste zetten'
  longest: 'Nieuw record: langste reeks'
  wins: '{count, plural, one {# overwinning} other {# overwinningen}} op rij'
  days: '{count, plural, one {# dag} other {# dagen}} op rij'

watch:
  label: De oplossing op par
  progress: Zet {number} van {total}
  previous: Vorige zet
  next: Volgende zet
  play: Afspelen
  pause: Pauze
  stop: Stoppen met kijken

explain:
  par: Par is het kleinste aantal zetten om te winnen. Zetten naar een basisstapel tellen niet.
  cell: Eén kaart naar keuze
  needed: Nu nodig
  marked: De gemarkeerde kaarten moeten nu op de basisstapels.

side:
  cell: Vak
  again: Nog eens

lesson:
  title: Les
  start: Volg de les van twee minuten
  step: Stap {number} van {total}
  skip: Les overslaan
  keys: 'Met het toetsenbord: de pijltjes gaan langs de kaarten en Enter speelt er een.'
  stray: Dat mag, maar volg nu even de pijl.
  foundationTitle: Basisstapels
  foundationText: Je wint als alle kaarten op de vier basisstapels liggen. Op elke stapel komt één soort, van aas tot heer.
  foundationTask: Klik op schoppenaas, of sleep die naar de basisstapel.
  pickTask: Klik op schoppenaas en dan op de basisstapel.
  cellTitle: Vakken
  cellText: In elk van de acht vakken past één kaart. Zo maak je de kaarten vrij die je nodig hebt.
  cellTask: Hartennegen ligt op een aas. Leg de negen in een vak.
  buildTitle: Aflopend op soort
  buildText: In de kolommen mag een kaart alleen op de eerstvolgende hogere van dezelfde soort. Dat spaart een vak uit.
  buildTask: Leg hartenzeven op hartenacht.
  kingTitle: Heren
  kingText: De vrijgekomen kaarten zijn naar boven gegaan en er is een kolom leeg. Daar mag alleen een heer in.
  kingTask: Leg schoppenheer in de lege kolom.
  runTitle: Kaartreeksen
  runText: Opeenvolgende kaarten van één soort gaan samen, in één zet. Je kunt één kaart meer verplaatsen dan je lege vakken hebt.
  runTask: Leg schoppenvrouw op de heer. De boer en de tien gaan mee.
  parTitle: Par
  parText: Par is het kleinste aantal zetten om te winnen. Zetten naar een basisstapel tellen niet, en Terug en Hint zijn er altijd.
  parTask: 'Nu zelf: maak de drieën vrij en win in twee zetten.'
  doneTitle: Je kent het spel
  doneText: Dat zijn alle regels. Je eigen spel ligt klaar, en elk nieuw tabblad gaat verder waar je was.
  play: Spelen

review:
  working: De zetten worden nagekeken
  overPar: '{count, plural, one {# zet} other {# zetten}} boven par'
  lostAt: Verloren bij zet {number}
  winnable: Het was nog te winnen
  unwinnable: Dit spel is niet te winnen
  unfinished: De computer kwam er niet uit
  moves: De zetten van de partij
  graph: Verspilde zetten
  move: Zet {number}
  end: Einde
  best: Een van de beste zetten
  wasted: '{count, plural, one {# zet} other {# zetten}} verspild'
  lost: Kostte de partij
  afterLoss: Al verloren
  unknown: Nog onbekend
  unproven: '{verdict} (niet bewezen)'
  played: Jouw zet
  better: Beter
  wayOn: Zo verder
  watch: Beste vervolg vanaf hier bekijken
  nextMistake: Volgende fout
  retry: Opnieuw vanaf hier
  back: Terug naar de analyse
  resume: Poging hervatten

takeaway:
  title: Om te onthouden
  foundation: Bij zet {number} ging {card} ergens anders heen, terwijl de kaart op de basisstapel kon.
  idle: Bij zet {number} schoof {card} alleen opzij, en kwam er niets vrij.
  missedBuild: Bij zet {number} ging {card} in een vak, terwijl je kon aanleggen.
  emptyColumn: Bij zet {number} kwam een kolom leeg zonder dat er een heer klaarlag.
  lastCell: Bij zet {number} ging {card} in het laatste lege vak.
  buried: Bij zet {number} versperde {card} de weg naar {needed}, die als volgende op de basisstapel moest.
  cell: Bij zet {number} ging {card} in een vak.
  build: Bij zet {number} ging {card} op een andere kaart.
  king: Bij zet {number} kreeg {card} een lege kolom.
  wasted: Dat kostte {count, plural, one {# zet} other {# zetten}}; beter was {card} naar {pile}.
  lost: Dat kostte de partij; met {card} naar {pile} was die nog te winnen.
  onCourse: Geen zet was verspild, en met nog {count, plural, one {# zet} other {# zetten}} had je gewonnen.
  flawless: 'Geen zet was verspild: korter kan het niet.'
  unwinnable: Het lag aan geen enkele zet, want dit spel is niet te winnen.
  unproven: De computer kon van geen van deze zetten bewijzen dat die fout was.

retry:
  title: Opnieuw vanaf zet {number}
  free: Dit telt niet mee, en je eigen partij wacht.
  wonAtPar: Gewonnen op par
  before: In de partij had je vanaf hier {count, plural, one {# zet} other {# zetten}} nodig.
  saved: Dat is {count, plural, one {# zet} other {# zetten}} minder dan in de partij.
  rescued: Je hebt een partij gewonnen die je was ontglipt.

puzzle:
  number: Puzzel {number}
  winIn: Win in {count, plural, one {# zet} other {# zetten}}
  free: Zetten naar een basisstapel tellen niet.
  right: Goed. Nog {count, plural, one {# zet} other {# zetten}}.
  wasted: 'Die niet: dat kost {count, plural, one {# zet} other {# zetten}} meer.'
  lost: 'Die niet: daarmee verlies je.'
  takeBack: Terugnemen
  solved: Opgelost
  count: Opgeloste puzzels
  next: Volgende puzzel
  own: Uit je partijen ({count, number})
  ownTitle: Jouw spel {deal}, zet {number}
  ownTask: Zoek een van de beste zetten
  ownText: Hier ging het een keer mis. Eén zet lost het op.
  helped: Opgelost met een hint, dus het telt niet.
  later: Deze komt later terug, voor een nieuwe eerste poging.

run:
  rules: Elke puzzel is moeilijker dan de vorige. Geen hints, geen zet terug, en na drie missers is de marathon voorbij.
  missed: Mis
  wrong: Na die zet was het doel niet meer haalbaar.
  over: De marathon is voorbij
  record: Dit is je beste marathon.
  solved: Opgelost
  misses: Missers
  best: Record
  hardness: Niveau
  answer: Oplossing bekijken
  again: Nieuwe marathon

ladder:
  title: Ladder
  rung: Trede
  onRung: Trede {number}
  game: Ladder, trede {number}
  cells: '{count, plural, one {# vak} other {# vakken}}'
  rules: Geen zet terug en geen hints. Elk spel is te winnen, en bij verlies zak je een trede.
  toClimb: Nog {count, plural, one {# overwinning} other {# overwinningen op rij}} en je stijgt een trede.
  top: Dit is de hoogste trede. Je overwinningen op rij tellen door.
  won: Gewonnen. {onward}
  climbed: Omhoog naar trede {number}, met één vak minder.
  lost: Verloren. Je staat op trede {number}. De analyse toont hoe je had kunnen winnen.
  fell: Verloren. Omlaag naar trede {number}. De analyse toont hoe je had kunnen winnen.
  contested: Dit spel is in twee browsers gespeeld. De eerst gedane zetten tellen, dus het gaat hier verder.
  run: Winst op rij
  bestRun: Record
  giveUp: Opgeven
  giveUpTitle: Deze partij opgeven?
  giveUpText: Dat telt als verlies, en je zakt naar trede {number}.
  next: Volgend spel

modes:
  title: Meer spelvormen
  ladderText: Minder vakken, geen zet terug
  run: Puzzelmarathon
  runText: Tot je derde misser

share:
  action: Delen
  hint: Kopieert je score en een uitdaging, zonder iets te verklappen
  result: 'Eight Off: {moves} in {time}'
  challenge: Lukt het jou in minder dan {count, plural, one {# zet} other {# zetten}}?
  toBeat: 'Te verslaan: {count, plural, one {# zet} other {# zetten}}'
  beaten: Je bleef onder de {count, plural, one {# zet} other {# zetten}}.
  matched: Je hebt {count, plural, one {# zet} other {# zetten}} geëvenaard.
  best: 'Je record bij dit spel: {count, plural, one {# zet} other {# zetten}}'
  neverWon: Je hebt dit spel eerder gespeeld, zonder te winnen.
  challengeAtPar: Lukt het jou ook in {count, plural, one {# zet} other {# zetten}}?
  toMatch: 'Te evenaren: {count, plural, one {# zet} other {# zetten}}'
  helped: Je haalde {count, plural, one {# zet} other {# zetten}} met hulp, dus het telt niet.

history:
  title: Geschiedenis
  open: Geschiedenis en verloop
  games: Partijen
  count: '{count, plural, one {# partij} other {# partijen}}'
  reading: Oudere partijen worden gelezen…
  date: Datum
  deal: Spel
  name: Naam
  level: Niveau
  result: Uitslag
  overPar: Boven par
  seconds: Seconden
  actions: Acties
  all: Alle
  kind: Soort partij
  regular: Gewoon
  review: Analyse
  replay: Opnieuw
  noMoves: Zetten niet bewaard
  noMatch: Geen partij past bij deze filters.
  notKept: Die partij staat niet in de geschiedenis van deze browser.
  unreadable: Sommige partijen waren onleesbaar en zijn weggelaten.
  export: CSV exporteren
  separator: Scheidingsteken
  comma: met komma’s
  semicolon: met puntkomma’s
  separatorHelp: Staat in je rekenblad alles in één kolom, kies dan het andere.
  trends: Verloop
  overall: Totaal
  byLevel: Per niveau
  table: Tabel
  hour: Per uur
  day: Per dag
  week: Per week
  month: Per maand
  year: Per jaar
  winRateNote: Gewone partijen
  overParNote: Gewone partijen, zonder hulp gewonnen
  trend: '{series}: van {first} ({from}) naar {last} ({to}).'
  noTrend: Zulke partijen zijn er nog niet.
  emptyText: Elke partij die je wint of opgeeft komt hier te staan, klaar voor analyse.

mistakes:
  title: Duurste fouten
  reviewed: 'Laatst geanalyseerde partijen: {count, number}'
  lost: Kostte {count, plural, one {# partij} other {# partijen}}
  puzzles: Puzzels ({count, number})
  later: Later meer
  foundation: Zet naar de basisstapel gemist
  idle: Een zet die niets vrijmaakte
  missedBuild: In een vak in plaats van aangelegd
  emptyColumn: Kolom leeggemaakt zonder heer
  lastCell: Het laatste vak gevuld
  buried: Een benodigde kaart bedekt
  cell: De verkeerde kaart in een vak
  build: Verkeerd aangelegd
  king: De verkeerde zet met een heer

reason:
  foundation: Een zet naar de basisstapel telt niet en is altijd veilig.
  free: Zo komt {card} vrij, die meteen naar boven gaat.
  dig: Zo werk je naar {card} toe, die over {moves, plural, one {# zet} other {# zetten}} naar boven gaat.
  landing: Zo kan {card} over {moves, plural, one {# zet} other {# zetten}} op {onto}.
  column: Zo komt er over {moves, plural, one {# zet} other {# zetten}} een kolom vrij voor {card}.
  cell: Zo komt er een vak vrij op weg naar {card}, die over {moves, plural, one {# zet} other {# zetten}} naar boven gaat.
  win: Zo win je in {count, plural, one {# zet} other {# zetten}}.

stats:
  played: Gespeeld
  won: Gewonnen
  winRate: Winstpercentage
  streak: Winstreeks
  bestStreak: Beste reeks
  bestTime: Beste tijd
  averageTime: Gemiddelde tijd
  fewestMoves: Minste zetten
  winsAtPar: Winst op par
  overPar: Gem. boven par
  dailyStreak: Dagreeks
  bestDailyStreak: Beste dagreeks
  recentSummary: Recente partijen, {won, number} gewonnen en {lost, number} verloren
  resultWon: Gewonnen
  resultHelped: Winst met hulp
  resultLost: Verloren
  emptyTitle: Nog geen partij uitgespeeld
  emptyText: Open een nieuw tabblad en doe een paar zetten. Hier komen je overwinningen en reeksen.
  onlyDailies: Deze cijfers gaan over gewone partijen. Je dagspellen staan in de kalender.
  unreadable: De browser kon je statistiek niet lezen.
  corrupt: Sommige opgeslagen uitslagen waren onleesbaar. Ze blijven bewaard; een back-up of synchronisatie kan ze herstellen.
  newer: Je uitslagen zijn opgeslagen door een nieuwere versie van deze extensie. Werk die bij om ze te zien.
  tabResults: Uitslagen
  tabDaily: Dagspel
  tabBackup: Back-up
  whatCounts: Winst met hulp telt mee voor de gemiddelde tijd, maar niet voor beste tijd, minste zetten of par.
  unhelpedStreak: Reeks zonder hulp
  bestUnhelpedStreak: Beste zonder hulp

calendar:
  previous: Vorige maand
  next: Volgende maand
  todayDone: Het spel van vandaag is opgelost.
  todayOpen: Het spel van vandaag staat open.
  play: Spelen
  solved: Opgelost
  late: Te laat opgelost
  day: '{date}: {state}'

rest:
  title: Rustdagen
  help: Ze breken de dagreeks niet, en tellen mee als je het spel oplost.
  day: Rustdag
  offer: Kies {days} als rustdag, en je dagreeks staat weer op {count, number}.
  accept: Mijn reeks herstellen
  decline: Nee, bedankt

sync:
  unavailable: Synchronisatie is in deze browser niet beschikbaar. Je partijen zijn hier opgeslagen; er volgt een nieuwe poging.
  quota: De synchronisatieopslag van de browser is vol of bezet. Je partijen zijn hier opgeslagen; er volgt een nieuwe poging.
  failed: Synchroniseren lukt niet. Je partijen zijn hier opgeslagen; er volgt een nieuwe poging.
  newer: Een ander apparaat heeft een nieuwere versie. Werk deze bij om alle partijen daarvan te zien.

syncPage:
  title: Synchronisatie
  browser: Synchronisatie van de browser zelf
  reaches: Staat die aan voor extensies, dan gaan je statistiek, partijen, opties, links en nieuwste geschiedenis naar {browser} op je andere computers.
  reachesNot: Andere soorten browsers bereikt ze niet, en deze pagina kan niet zien of ze aanstaat.
  uninstall: Verwijder je de extensie, dan verdwijnen je partijen hier, en bij Chrome ook op elke gesynchroniseerde computer. Maak eerst een back-up, of zet synchronisatie aan en bewaar je synchronisatiecode.
  backup: Back-up opslaan
  received: 'Laatst ontvangen: {time}'
  nothingReceived: Nog niets ontvangen
  devices: Je browsers
  noDevices: Er heeft zich geen andere browser gemeld.
  thisOne: Deze browser
  played: 'Laatst gespeeld: {time}'
  notPlayed: Nog niet gespeeld
  rename: Naam van {name} wijzigen

join:
  title: Zijn dit jouw partijen?
  games: 'Gevonden partijen: {games, number}'
  browsers: 'Van: {names}'
  text: Geen ervan staat in deze browser. Koppelen voegt ze voorgoed samen met de partijen hier. Zijn ze van iemand anders, annuleer dan.
  confirm: Ja, samenvoegen

syncCode:
  title: Eén partij in al je browsers
  titleOn: Synchronisatie met code staat aan
  where: Je partijen, links en opties gaan naar enkele openbare servers, op dit apparaat versleuteld zodat niemand ze daar kan lezen. Net als elke website zien die servers je netwerkadres.
  first: 1. Vraag in de eerste browser een code aan
  make: Mijn browsers synchroniseren
  second: 2. Voer die code in alle andere in
  join: Koppelen
  next: 'Open deze pagina in je andere browser en voer deze code in:'
  copy: Code kopiëren
  save: Opslaan als bestand
  fileText: Dit is je synchronisatiecode voor Eight Off. Voer die in een browser in op de pagina Synchronisatie om je partijen daar te krijgen.
  holder: 'Houd de code voor jezelf: wie die heeft, kan je voortgang lezen en wijzigen. Na een nieuwe installatie krijg je er je partijen mee terug.'
  show: Code tonen
  current: 'Servers die na controle de nieuwste gegevens van deze browser hebben: {count, number} van {all, number}'
  sending: Nog bezig met versturen. Een lange geschiedenis gaat beetje bij beetje, zolang de browser open is.
  working: Verbinden met de servers…
  change: Code wijzigen
  changeTitle: De code wijzigen?
  changeText: Een verloren apparaat krijgt dan niets nieuws meer, en de servers wordt gevraagd de oude gegevens te wissen. Je partijen blijven hier. Al je andere browsers hebben de nieuwe code nodig.
  leave: Synchronisatie stoppen
  leaveText: Alles blijft in deze browser.
  noArchive: De servers worden door vrijwilligers beheerd en zijn geen archief, dus maak af en toe een back-up. Ze krijgen minstens de nieuwste {games, plural, one {# partij} other {# partijen}} uit je geschiedenis.
  toWebdav: WebDAV gebruiken
  heard: 'Laatste contact: {time}'

codeProblem:
  noCode: Voer de code in die je eerste browser toont.
  shortCode: Dat is te kort. Een code heeft 32 letters en cijfers.
  mistyped: Er zit een fout in die code, of het is geen synchronisatiecode. Vergelijk met de code in je eerste browser.
  severalCodes: In die tekst staat meer dan één code. Voer alleen de gewenste in.
  longText: Die tekst is te lang. Voer alleen de code in.
  noData: De code klopt, maar de servers hebben er geen gegevens voor. Open een nieuw tabblad in de browser die de code maakte, wacht even en probeer het opnieuw.
  codeChanged: Deze code is in een andere browser gewijzigd. Voer de nieuwe in. Je partijen zijn hier veilig.
  password: De code in deze browser is beschadigd. Voer die opnieuw in. Je partijen zijn hier veilig.
  permission: De toestemming van de browser om deze gegevens te versturen is geweigerd of ingetrokken. Geef die om te synchroniseren.
  clock: De klok van deze computer staat verkeerd, dus de servers weigeren de gegevens. Stel datum, tijd en tijdzone in en probeer het opnieuw.
  unreachable: Geen enkele server is bereikbaar. Misschien heb je geen internet of blokkeert een firewall ze. Je kunt je partijen ook met een back-up of WebDAV overzetten.
  refused: Geen enkele server neemt nu de gegevens van deze browser aan. Er volgt een nieuwe poging. Je kunt je partijen ook met een back-up of WebDAV overzetten.

relayList:
  title: Geavanceerd
  help: De servers (Nostr-relays), één per regel. Je browsers moeten er minstens één gemeen hebben.
  save: Lijst opslaan
  reset: Terug naar de standaardlijst
  notRelay: ‘{word}’ is geen adres van een relay. Dat ziet eruit als wss://relay.example.com.
  insecureRelay: ‘{word}’ heeft geen versleutelde verbinding. Gebruik een adres dat begint met wss://.
  manyRelays: In de lijst is plaats voor hoogstens {most, plural, one {# server} other {# servers}}.

relayState:
  current: Is bijgewerkt
  waiting: Nog geen antwoord
  sending: Wordt verstuurd
  unreachable: Niet bereikbaar
  busy: Vraagt te wachten
  clock: Meldt een verkeerde klok
  refused: Weigert de gegevens

webdav:
  title: Je WebDAV-map
  intro: Een map op je Nextcloud, NAS of WebDAV-dienst brengt alles over tussen Chrome, Edge en Firefox, ook de hele geschiedenis. Verbind die één keer in elke browser.
  address: Adres van de map of Nextcloud
  user: Gebruikersnaam
  password: App-wachtwoord
  passwordStays: Het wachtwoord blijft alleen in deze browser.
  copies: Wis je je geschiedenis, dan verdwijnt die ook uit je WebDAV-map. Maar een server als Nextcloud bewaart kopieën in de prullenbak en in oudere bestandsversies, tot je ze daar verwijdert.
  connect: Verbinden
  working: Verbinden met de server…
  syncNow: Nu synchroniseren
  disconnect: Loskoppelen
  allow: Toegang geven
  open: Adres openen
  reached: 'Laatste contact: {time}'
  retry: 'Volgende poging: {time}'

webdavProblem:
  address: Dat is geen webadres. Het ziet eruit als https://cloud.example.com.
  insecure: Gebruik een https-adres. Met http kunnen anderen je wachtwoord lezen.
  loginInAddress: Haal de gebruikersnaam en het wachtwoord uit het adres en zet ze in hun eigen velden.
  userName: In een gebruikersnaam mag geen dubbele punt staan.
  permission: De toestemming van de browser om deze server te bereiken is geweigerd of ingetrokken. Geef die om te synchroniseren.
  password: De gebruikersnaam of het wachtwoord klopt niet. Er volgt pas een poging als je ze opnieuw invoert.
  loginKind: De server accepteert deze manier van inloggen niet (Basic-authenticatie). Gebruik een app-wachtwoord, of zet het daar aan.
  unreadable: De server toont de bestanden in de map, maar deze gebruiker mag ze niet allemaal lezen. Sta daar downloads toe.
  shares: Op dit adres staan alleen mappen en kan niets worden opgeslagen. Voeg de naam toe van een map waarin je mag schrijven.
  payment: De aanbieder vraagt om betaling. Controleer of je abonnement WebDAV omvat en niet is verlopen.
  downloadRedirect: De server stuurt downloads door naar een andere server, die deze browser niet kan lezen. Laat de server de bestanden zelf leveren (heet vaak proxy).
  forbidden: De server geeft deze gebruiker geen toegang tot de map. Controleer het adres en de rechten.
  notWebdav: Dit is een webpagina, geen WebDAV-map. Zoek het WebDAV-adres op in de instellingen van je server.
  redirect: De server verwijst naar een ander adres. Verbind daarmee als je het vertrouwt.
  certificateOrAway: Het certificaat van de server wordt niet vertrouwd, of de server is onbereikbaar. Open het adres, dan zegt de browser wat het is.
  unreachable: De server is niet bereikbaar. Controleer het netwerk en het adres.
  timeout: De server antwoordde te traag. Probeer het later opnieuw.
  readOnly: De map is alleen-lezen. Sta schrijven toe of kies een andere.
  full: De server is vol. Maak daar ruimte vrij.
  uploadLimit: De server vindt een bestand te groot. Verhoog de uploadlimiet.
  hugeReply: Het antwoord van de server is te groot. Kies een andere map.
  busy: De server is bezet en vraagt te wachten. Probeer het later opnieuw.
  serverError: De server meldt een fout. Probeer het later opnieuw.
  notKept: De server heeft een bestand niet bewaard zoals het was geschreven. Controleer de server of kies een andere map.

backup:
  exportText: Met een back-up breng je uitslagen, partijen en opties naar een andere browser. Verwijder je de extensie, dan verdwijnen je partijen hier, en bij Chrome ook op elke gesynchroniseerde computer. Maak eerst een back-up, of zet synchronisatie aan en bewaar je synchronisatiecode.
  saveFile: Bestand opslaan
  copyCode: Code kopiëren
  code: Back-upcode
  field: Plak een back-upcode
  check: Code controleren
  chooseFile: Bestand kiezen
  previewTitle: 'Deze back-up voegt toe:'
  nothingNew: In deze back-up staat niets wat hier niet al is.
  addPlayed: Gespeelde partijen
  addWon: Gewonnen partijen
  addDailies: Opgeloste dagspellen
  addGames: Lopende partijen
  addSettings: Opties
  addHistory: Partijen met hun zetten
  addLinks: Links
  addPuzzles: Puzzels
  asks: Hier loopt al een partij. Aan tafel kies je welke je houdt.
  partial: Een andere back-up in deze tekst was onleesbaar en is weggelaten.
  resetHistory: Ook de geschiedenis van partijen en zetten wissen
  import: Importeren
  checking: Back-up controleren…
  importing: Back-up importeren…
  imported: De back-up is geïmporteerd.
  empty: Er is niets te importeren. Plak een code of kies een bestand.
  tooLarge: Dat is te groot voor een back-up. De grens is {size}.
  truncated: Die back-up is onvolledig. Kopieer alles en probeer het opnieuw.
  damaged: Die back-up is beschadigd en onleesbaar.
  foreign: Dat is geen back-up van Eight Off.
  newer: Die back-up komt van een nieuwere versie. Werk eerst de extensie bij.
  failed: De opslag van de browser werkte niet; er is niets gewijzigd.
  reset: Statistiek wissen
  resetTitle: De hele statistiek wissen?
  resetText: Uitslagen, reeksen, de ladder en opgeloste dagspellen gaan terug naar nul, ook op je gesynchroniseerde apparaten. Met een back-up krijg je ze terug.
  resetBackup: Eerst een back-up opslaan
  resetConfirm: Wissen
  resetDone: De statistiek is gewist.
  pageTitle: Back-up maken en terugzetten
  pageText: Druk voor het terugzetten op ‘Bestand kiezen’ en kies je back-up. Je ziet wat erbij komt voordat er iets verandert.
  saving: Je back-up staat bij de downloads van de browser. Vraagt die waar je wilt opslaan, antwoord dan voordat je dit tabblad sluit.
  importedAsks: 'De back-up is geïmporteerd. Op tafel wachten twee partijen: kies daar welke je houdt.'
  eraseDone: De statistiek en de geschiedenis zijn gewist.
  addLadder: Partijen op de ladder

popup:
  continue: Doorspelen
  progress: '{count, plural, one {# zet} other {# zetten}} · {time}'
  untouched: Klaar om te spelen
  finished: Gewonnen
  practice: Oefening
  choice: Twee partijen wachten op je keuze

settings:
  language: Taal
  browserLanguage: Automatisch ({name})
  theme: Thema
  system: Systeem
  light: Licht
  dark: Donker
  table: Tafel
  felt: Vilt
  ocean: Oceaan
  plum: Pruim
  clay: Klei
  slate: Leisteen
  speed: Animatie
  'off': Uit
  slow: Langzaam
  normal: Normaal
  fast: Snel
  fourColour: Kaarten in vier kleuren
  leftHanded: Indeling voor linkshandigen
  ease: Ogen en handen
  largePrint: Grote letters
  clickToPlace: Klik om te pakken, klik om te leggen
  play: Spelen
  autoplay: Kaarten vanzelf naar de basisstapels
  hideTimer: Speeltijd verbergen
  sounds: Zachte geluiden
  liveVerdict: Tonen of de partij nog te winnen is
  shortcuts: Sneltoetsen van één toets
  badge: Winstreeks op het werkbalkpictogram tonen
  cover: Nieuwe tabbladen afdekken
  coverFooter: De balk onder aan Chromes nieuwe tabblad noemt het spel, ook als het is afgedekt. Klik met rechts op die balk om hem te verbergen.
  newTab: Nieuw tabblad
  opensWith: Een nieuw tabblad opent met
  game: Mijn partij
  daily: Het dagspel
  puzzle: Een puzzel
  start: Klok en links
  clock: Klok
  auto: Automatisch
  hours12: 12 uur
  hours24: 24 uur
  links: Links, bladwijzers en zoeken
  look: Uiterlijk
  streaks: Reeksen
  data: Je partijen bewaren

photo:
  title: Je foto
  choose: Foto kiezen
  change: Wijzigen
  working: Voorbereiden…
  remove: Verwijderen
  onTable: Ook achter de kaarten
  help: De foto staat achter de klok en blijft op dit apparaat. Tot {megabytes, number} MB en {megapixels, plural, one {# megapixel} other {# megapixels}}.

photoProblem:
  empty: Dat bestand is leeg.
  tooManyBytes: Dat bestand is te groot. De grens is {megabytes, number} MB.
  tooManyPixels: Die afbeelding is te groot. De grens is {megapixels, plural, one {# megapixel} other {# megapixels}}.
  notPicture: Dat is geen afbeelding die de browser kan lezen. Kies een JPEG, PNG, WebP of AVIF.
  heic: Die foto heeft het HEIC-formaat, dat de browser niet kan lezen. Sla de foto eerst op als JPEG.
  damaged: De browser kon die afbeelding niet lezen. Het bestand is misschien beschadigd of onvolledig.
  notSaved: De browser kon de foto niet opslaan. Misschien is de schijf vol.

stall:
  text: Deze partij ligt al een paar dagen stil.
  ask: Is ze nog te winnen?

links:
  title: Links
  andSearch: Links en zoeken
  addYours: Je links toevoegen
  edit: Links bewerken
  more: Meer links
  all: Alle tonen
  none: Open je dagelijkse sites met één klik.
  address: Adres
  name: Naam (niet verplicht)
  add: Toevoegen
  save: Opslaan
  undo: Ongedaan maken
  change: '{name} bewerken'
  remove: '{name} verwijderen'
  move: '{name} verplaatsen'
  moveHelp: Sleep aan een greep of druk daar op de pijltjes om de volgorde te wijzigen.
  added: '{name} toegevoegd.'
  addedSeveral: 'Toegevoegde links: {total, number}.'
  saved: '{name} opgeslagen.'
  removed: '{name} verwijderd.'
  moved: '{name} staat nu op plaats {place} van {total}.'
  options: Op nieuwe tabbladen
  showLinks: Links tonen
  topSites: Meest bezocht
  showTopSites: Meest bezochte sites
  showIcons: Sitepictogrammen uit de browser
  showSearch: Zoekvak
  symbol: Letters of emoji
  dropHelp: Je kunt ook een lijst met adressen plakken, of een link naar de pagina slepen.
  leftOut: 'Niet toegevoegd: {total, number}.'
  offerIcons: Van elke site het eigen pictogram tonen? De browser heeft die al van de sites die je bezoekt, dus er wordt niets gedownload.
  useIcons: Pictogrammen tonen
  keepLetters: Letters houden
  privacy: Je links worden gesynchroniseerd. Bladwijzers, meest bezochte sites en pictogrammen blijven in deze browser, die het je eerst vraagt.
  denied: De browser gaf geen toestemming.
  hide: '{name} verbergen'
  unhide: Verborgen sites weer tonen
  search: Zoeken
  browserTab: Nieuw tabblad van de browser

linkRefusal:
  empty: Typ een adres, zoals example.com.
  scheme: Alleen http- en https-adressen kunnen links zijn.
  malformed: Dat is geen webadres. Dat ziet eruit als example.com of https://example.com/pagina.
  noEnding: Aan dat adres ontbreekt het einde. Vul het aan, zoals in example.com. Begin voor een computer in je eigen netwerk met http://.
  several: Voer hier één adres in. Gebruik voor meerdere het formulier bovenaan.
  password: Laat gebruikersnaam en wachtwoord uit het adres, want links worden gesynchroniseerd en komen in back-ups.
  tooLong: Een adres heeft hoogstens {length, plural, one {# teken} other {# tekens}}.
  duplicate: Je hebt al een link naar dat adres.
  tooMany: Er is plaats voor {total, plural, one {# link} other {# links}}. Verwijder er eerst een.
  noRoom: Samen zouden je adressen te lang zijn om te synchroniseren. Kort een lang adres in of verwijder het.
  symbol: Op een tegel passen twee letters of een emoji.
  longList: Die tekst is te lang. Een lijst heeft hoogstens {length, plural, one {# teken} other {# tekens}}.

bookmarks:
  title: Bladwijzers
  bar: Bladwijzerbalk
  choose: Te tonen map
  more: Meer
  unnamed: Naamloze map
  leave: Terug uit {name}
  empty: Geen webpagina’s in deze map.
  gone: De gekozen map is weg, dus je ziet de bladwijzerbalk.
  leftOut: 'Bladwijzers worden alleen gelezen, nooit gewijzigd. Je ziet alleen webpagina’s: geen scripts, bestanden of browserpagina’s.'

keys:
  title: Toetsen
  cards: Kaarten
  game: Partij
  arrows: Langs de kaarten gaan
  enter: De kaart spelen
  space: Een kaart oppakken of neerleggen
  escape: Terugleggen
  columns: Uit een kolom spelen, of erop leggen
  cells: Uit een vak spelen, of erin leggen
  toCell: De kaart in een vak leggen
  needed: Tonen wat de basisstapels nodig hebben
  cover: Alle nieuwe tabbladen afdekken of weer tonen
  list: De toetsen tonen
  nameEnter: Enter
  nameSpace: Spatie
  nameEscape: Esc
  nameShift: Shift
  nameControl: Ctrl
  layout: Bij de cijfertoetsen telt de plaats op het toetsenbord, ongeacht de indeling.

guide:
  dealTitle: Het spel
  dealText: Alle 52 kaarten liggen open. In acht kolommen liggen er elk zes, en de laatste vier beginnen in de acht vakken. Niets is verborgen, dus met vooruitdenken is bijna elk spel te winnen.
  goalTitle: Het doel
  goalText: Bouw de vier basisstapels per soort op, van aas tot heer. Zetten naar een basisstapel tellen niet. Elke andere zet telt voor één, en par is het kleinste aantal waarmee het spel te winnen is.
  buildTitle: Aflopend op soort
  buildText: Een kaart mag op de eerstvolgende hogere van dezelfde soort, en op geen andere.
  cellTitle: Vakken en lege kolommen
  cellText: In een vak past één kaart naar keuze. In een lege kolom mag alleen een heer, of een kaartreeks die met een heer begint.
  runTitle: Een kaartreeks verplaatsen
  runText: Een kaartreeks gaat in één keer als ze hoogstens één kaart langer is dan het aantal lege vakken. Met twee lege vakken verplaats je drie kaarten. Lege kolommen tellen niet mee.
  freecellTitle: Als je FreeCell kent
  freecellText: Je hebt acht vakken in plaats van vier, maar de helft begint vol. Je bouwt op soort, niet om en om rood en zwart, en in lege kolommen mogen alleen heren.
  strategyTitle: Strategie
  strategyAces: Werk naar de azen toe. Begin met de kolommen waar de lage kaarten het minst diep liggen.
  strategyRuns: Bouw kaartreeksen. Een kaart op de eigen soort heeft geen vak nodig.
  strategyCells: Houd vakken vrij. Weet voordat je er een vult hoe die kaart er weer uit komt.
  strategyColumns: Jaag niet op lege kolommen. Zonder heer heb je er niets aan.
