language:
  name: Suomi
  direction: ltr
  digits: latn
  serves: []
  folders: [fi]
  truthWords: [tosi, epätosi]

extension:
  name: Eight Off – Uusi välilehti
  description: 'Eight Off -pasianssi joka uudella välilehdellä: päivän jako, voittoon vievät vihjeet ja mukana kulkevat voittoputket.'

listing:
  purpose: 'Uuden välilehden sivu: Eight Off -pasianssi ja sen vieressä omat linkkisi.'
  description: |
    Avaa uusi välilehti, niin pasianssisi odottaa juuri sellaisena kuin sen jätit, linkkisi vieressään. Tee siirto tai pari ja jatka sitten päivääsi.

    Eight Off on Vapaakentän (FreeCell) sukulainen: kaikki kortit ovat näkyvissä, soluja on kahdeksan ja sarakkeet rakennetaan maittain. Opit sen kahdessa minuutissa.

    - Jokaisen satunnaisen jaon voi voittaa, ja päivän jaolla on oma putkensa.
    - Analysoi päättynyt peli: katso, mitä kukin siirto maksoi, ja yritä siitä uudelleen.
    - Lyhyitä pulmia, perusteltuja vihjeitä ja kaikkien pelien historia.
    - Lisähaastetta tuovat tikkaat, joilla solut vähenevät, ja vaikeutuvat pulmakierrokset.
    - Kirjanmerkkisi, oma valokuvasi, suuri teksti ja kolmekymmentä kieltä.
    - Yksi näppäin muuttaa sivun tavalliseksi aloitussivuksi, jolla on kello ja linkkisi.
    - Edistymisesi kulkee mukana selaimen synkronoinnilla sekä Chromen ja Firefoxin välillä yhdellä koodilla tai oman WebDAV-kansion kautta.

    Ei mainoksia, ei tiliä, ei seurantaa. Toimii ilman verkkoa.

glossary:
  # Card terms checked against Aisleriot, KPatience and Simple Solitaire Collection.
  solitaire: pasianssi
  deal: jako
  game: peli
  move: siirto
  suit: maa
  column: sarake
  cell: solu
  foundation: peruspino
  run: sarja
  par: par
  daily: päivän jako
  streak: putki
  hint: vihje
  review: analyysi
  puzzle: pulma
  ladder: tikkaat
  rung: askelma

page:
  title: Eight Off
  blankTitle: Uusi välilehti
  uncover: Takaisin
  close: Sulje
  cancel: Peruuta
  dismiss: Piilota
  copied: Kopioitu
  copyFailed: Kopiointi ei onnistunut
  play: Pelaa Eight Offia

rank:
  ace: '{form, select, gen {ässän} other {ässä}}'
  two: '{form, select, gen {kakkosen} other {kakkonen}}'
  three: '{form, select, gen {kolmosen} other {kolmonen}}'
  four: '{form, select, gen {nelosen} other {nelonen}}'
  five: '{form, select, gen {viitosen} other {viitonen}}'
  six: '{form, select, gen {kuutosen} other {kuutonen}}'
  seven: '{form, select, gen {seiskan} other {seiska}}'
  eight: '{form, select, gen {kasin} other {kasi}}'
  nine: '{form, select, gen {ysin} other {ysi}}'
  ten: '{form, select, gen {kympin} other {kymppi}}'
  jack: '{form, select, gen {jätkän} other {jätkä}}'
  queen: '{form, select, gen {rouvan} other {rouva}}'
  king: '{form, select, gen {kuninkaan} other {kuningas}}'

suit:
  clubs: '{form, select, own {ristin} other {risti}}'
  diamonds: '{form, select, own {ruudun} other {ruutu}}'
  hearts: '{form, select, own {hertan} other {hertta}}'
  spades: '{form, select, own {padan} other {pata}}'

board:
  label: Eight Off -pelipöytä
  keysHelp: Nuolinäppäimet liikkuvat korttien välillä, Enter pelaa kortin ja välilyönti nostaa sen.
  keysList: Kysymysmerkki näyttää kaikki näppäimet.
  card: '{suit}{rank}'
  column: '{form, select, to {sarakkeeseen} other {sarake}} {number}'
  cell: '{form, select, to {soluun} other {solu}} {number}'
  foundation: '{suit_own} {form, select, to {peruspinoon} other {peruspino}}'
  cardAt: '{card}, {pile}'
  cardUnder: '{card}, {pile}, {count, plural, one {# kortin} other {# kortin}} alla'
  emptyPile: '{pile}, tyhjä'

say:
  move: 'Siirto: {card} {pile_to}.'
  autoplay: Lisäksi {count, plural, one {# kortti nousi peruspinoonsa} other {# korttia nousi peruspinoihin}}.
  undo: Siirto kumottu.
  redo: Siirto tehty uudelleen.
  restart: Takaisin jaon alussa.
  deal: Pöydällä on jako {deal}.
  pickedUp: Nostit {card_gen}. Valitse pino ja paina välilyöntiä.
  chosen: Nostit {card_gen}. Valitse sille paikka.
  putBack: Pantu takaisin.
  needed: 'Seuraavaksi tarvitaan: {cards}.'
  won: Voitit {count, plural, one {# siirrolla} other {# siirrolla}}.

refusal:
  onFoundation: Kortti pysyy peruspinossaan, ellet kumoa siirtoa.
  buried: Kortti on muiden alla. Vain samaa maata oleva sarja siirtyy yhdessä.
  samePile: Kortti on jo siinä.
  cellTaken: Soluun mahtuu yksi kortti.
  oneCardOnly: Sinne voi siirtää vain yhden kortin kerrallaan.
  kingOnly: Tyhjään sarakkeeseen käy vain kuningas tai kuninkaasta alkava sarja.
  wrongSuit: Se peruspino on toiselle maalle.
  aceOnTop: Ässän päälle ei voi rakentaa.
  cellsFull: Kortti ei sovi mihinkään, ja kaikki solut ovat täynnä.
  nowhere: Sille ei ole vielä paikkaa.
  foundationNeeds: Siihen peruspinoon tarvitaan seuraavaksi {card}.
  columnNeeds: Sarakkeet rakennetaan alaspäin maittain, joten siihen sopii vain {card}.
  tooLong: '{cards, plural, one {# kortin} other {# kortin}} siirtoon tarvitaan {count, plural, one {# tyhjä solu} other {# tyhjää solua}}. Sinulla on {empty, number}.'

notice:
  stuck: Siirtoja ei ole jäljellä.
  stale: Peli oli jatkunut muualla, joten viimeistä siirtoasi ei tehty. Tämä on uusin tilanne.
  hint: 'Vihje: {card} {pile_to}. {reason} Tee siirto painamalla Vihje uudelleen.'
  lost: Tästä tilanteesta ei voi voittaa.
  noHint: Tietokone ei löydä tähän tilanteeseen vastausta.
  rewound: 'Peli hävittiin siirrolla {number}: {card} {pile_to}. Tästä voi vielä voittaa.'
  unwinnableDeal: Tätä jakoa ei voi voittaa. Sen jättäminen ei ole tappio.
  practice: 'Harjoitus: tätä uusintaa ei lasketa peliksi eikä putkeen.'
  gaveUp: Uusi jako. Haluatko nähdä, missä edellinen meni vikaan?
  restarted: Takaisin alussa. Toista-painike palauttaa siirtosi.
  alreadyWon: Voittosi pysyy. Uudet siirrot ovat harjoittelua.
  makingPuzzle: Pulmaa laaditaan…
  winnable: Tämän pelin voi vielä voittaa.
  unfinishedDaily: Tämä päivän jako on sinulla kesken. Tämänpäiväisen saat Tänään-painikkeesta.
  confirmCell: Nostettu. Valitse tyhjä solu tai pane kortti takaisin valitsemalla se uudelleen.
  confirmLast: Sen jälkeen ei jää siirtoja. Jos haluat silti siirtää, valitse merkitty paikka.
  noDeal: Kortteja ei voitu jakaa. Yritä uudelleen.
  badDate: Linkin päivämäärä ei kelpaa.

verdict:
  winnable: Ratkeaa
  unwinnable: Ei ratkea
  unknown: Ei tietoa

problem:
  failed: Selain ei voinut tallentaa viimeisintä muutostasi. Peli jatkuu, ja seuraavalla siirrolla yritetään uudelleen.
  corrupt: Tallennettua peliä ei voitu lukea. Se on siirretty syrjään, ja tämä on uusi jako. Jos pelistä on synkronoitu kopio, se palaa.
  newer: Laajennuksen uudempi versio on tallentanut tänne tietoja. Niihin ei kosketa, joten muutoksesi tallentuvat vasta, kun päivität.

tip:
  focus: Uusi välilehti alkaa osoiteriviltä. Ota näppäimet käyttöön painamalla Esc tai napsauttamalla pöytää. ? näyttää ne.
  needed: Napsauta peruspinoa, niin näet sen seuraavan kortin. Jumissa? Vihje tietää tien.
  next: Seuraava
  done: Selvä
  goal: Siirrä kortit neljään peruspinoon maittain ässästä kuninkaaseen. Napsauta korttia tai vedä sitä.
  lesson: Opi 2 minuutissa

action:
  toolbar: Pelin painikkeet
  undo: Kumoa
  redo: Toista
  hint: Vihje
  restart: Alkuun
  newGame: Uusi peli
  daily: Tänään
  statistics: Tilastot
  guide: Säännöt
  settings: Asetukset
  finish: Loppuun
  rewind: Takaisin viimeiseen ratkeavaan tilanteeseen
  withKey: '{action} ({key})'
  puzzle: Pulma
  review: Analyysi

figure:
  moves: Siirrot
  par: Par
  bestFound: Lyhin
  time: Aika
  streak: Putki

level:
  any: Kaikki
  easy: Helppo
  medium: Keskitaso
  hard: Vaikea

deal:
  number: Jako {deal}
  daily: Päivän jako {date}
  title: Valitse jako
  current: Pöydällä
  copy: Kopioi numero
  field: Jaon numero tai nimi
  fieldHelp: Mitkä tahansa sanat käyvät jaon nimeksi, ja jako on kaikille sama.
  play: Pelaa
  level: Satunnaisten jakojen taso
  random: Satunnainen jako
  empty: Kirjoita jaon numero tai nimi.
  range: Jaon numero on kokonaisluku väliltä 1–{max, number}.
  tooLong: Jaon nimessä voi olla enintään {max, plural, one {# merkki} other {# merkkiä}}.
  readsName: Tämä luetaan nimenä eikä numerona. Nimi antaa kaikille saman jaon.

leave:
  title: Jätetäänkö peli kesken?
  unseen: Kyse on omasta pelistäsi ({deal}), ei siitä, jonka nyt näet.
  loss: Se lasketaan tappioksi.
  streak: Se lasketaan tappioksi, ja {count, plural, one {# voiton} other {# voiton}} putkesi katkeaa.
  unwinnable: Tätä jakoa ei voi voittaa, joten sen jättäminen ei ole tappio.
  daily: Päivän jako ({date}) on sinulla kesken. Jos avaat toisen päivän, sen siirrot häviävät.
  restartTitle: Aloitetaanko jako alusta?
  restart: Pelaat sitä jo. Alusta aloittaminen ei ole tappio, ja Toista-painike palauttaa siirtosi.
  stay: Jatka peliä
  confirm: Jätä kesken

offer:
  regular: Pelasit myös toisella laitteella. Kumman pelin haluat pitää?
  daily: Pelasit päivän jakoa myös toisella laitteella. Kumman pelin haluat pitää?
  mine: Pidä tämä
  theirs: Ota toinen
  summary: '{deal}, {count, plural, one {# siirto} other {# siirtoa}}'

win:
  title: Voitit
  titleAtPar: Täydellinen peli
  titleDaily: Päivän jako ratkesi
  atPar: Lyhyempää ratkaisua ei ole.
  overPar: '{count, plural, one {# siirto} other {# siirtoa}} yli parin.'
  overBest: '{count, plural, one {# siirto} other {# siirtoa}} enemmän kuin lyhin löydetty ratkaisu.'
  atBest: Tietokone ei löytänyt lyhyempää.
  helped: Voitit avustettuna, joten ennätystä ei kirjata.
  late: Ratkaistu myöhässä, joten sitä ei lasketa putkeen.
  replay: Pelaa uudelleen
  watch: Katso ratkaisu
  copy: Kopioi tulos
  today: Tämän päivän jako
  back: Omaan peliin
  result: 'Eight Off, päivän jako {date}: {moves}, aika {time}'
  resultMoves: '{count, plural, one {# siirto} other {# siirtoa}}'
  resultPar: '{moves} (par {par})'
  resultBest: '{moves} (lyhin löydetty {par})'
  titlePractice: Voitto harjoituksessa
  reopened: Tilastot on nollattu, joten tämä päivä on avoinna. Uusinta lasketaan.
  pin: Kiinnitä Eight Off selaimen laajennusvalikosta, niin putkesi ovat napsautuksen päässä.

aid:
  used: 'Käytössä: {aids}.'
  result: '{result}, käytössä {aids}'
  column: Käytössä
  none: ei mitään
  hint: apu
  undo: kumoaminen
  verdict: ”Ratkeaa”-merkki

honour:
  first: Ensimmäinen voittosi
  time: 'Uusi ennätys: paras aika'
  moves: 'Uusi ennätys: vähiten siirtoja'
  longest: 'Uusi ennätys: pisin putki'
  wins: '{count, plural, one {# voitto} other {# voittoa}} peräkkäin'
  days: '{count, number} päivän putki'

watch:
  label: Par-ratkaisu
  progress: Siirto {number}/{total}
  previous: Edellinen siirto
  next: Seuraava siirto
  play: Käynnistä
  pause: Tauko
  stop: Lopeta katselu

explain:
  par: Par on pienin voittoon riittävä siirtomäärä. Siirtoja peruspinoon ei lasketa.
  cell: Yksi kortti
  needed: Vuorossa
  marked: Peruspinoihin tarvitaan seuraavaksi merkityt kortit.

side:
  cell: Solu
  again: Yritä uudelleen

lesson:
  title: Opastus
  start: Opi kahdessa minuutissa
  step: Vaihe {number}/{total}
  skip: Ohita opastus
  keys: 'Näppäimistöllä: nuolet liikkuvat korttien välillä ja Enter pelaa kortin.'
  stray: Niinkin saa tehdä, mutta seuraa nyt nuolta.
  foundationTitle: Peruspinot
  foundationText: Voitat, kun kaikki kortit ovat neljässä peruspinossa. Kuhunkin tulee yksi maa ässästä kuninkaaseen.
  foundationTask: Napsauta pataässää tai vedä se peruspinoonsa.
  pickTask: Napsauta pataässää ja sitten sen peruspinoa.
  cellTitle: Solut
  cellText: Soluja on kahdeksan, ja kuhunkin mahtuu yksi kortti. Niiden avulla kaivat tarvitsemasi kortit esiin.
  cellTask: Herttaysi peittää ässän. Siirrä ysi soluun.
  buildTitle: Rakenna alaspäin maittain
  buildText: Sarakkeissa kortin saa panna vain saman maan seuraavaksi suuremman kortin päälle. Se säästää solun.
  buildTask: Pane herttaseiska herttakasin päälle.
  kingTitle: Kuninkaat
  kingText: Vapauttamasi kortit nousivat ylös, ja sarake tyhjeni. Siihen käy vain kuningas.
  kingTask: Siirrä patakuningas tyhjään sarakkeeseen.
  runTitle: Sarjat
  runText: Saman maan peräkkäiset kortit siirtyvät yhdellä siirrolla. Voit siirtää yhden kortin enemmän kuin tyhjiä soluja on.
  runTask: Pane patarouva kuninkaan päälle. Jätkä ja kymppi tulevat mukana.
  parTitle: Par
  parText: Par on pienin voittoon riittävä siirtomäärä. Siirtoja peruspinoon ei lasketa, ja Kumoa ja Vihje ovat aina apunasi.
  parTask: 'Nyt omin päin: vapauta kolmoset ja voita kahdella siirrolla.'
  doneTitle: Nyt osaat pelin
  doneText: Siinä olivat kaikki säännöt. Oma jakosi odottaa, ja jokainen uusi välilehti jatkaa siitä, mihin jäit.
  play: Pelaa

review:
  working: Siirtoja tarkistetaan
  overPar: '{count, plural, one {# siirto} other {# siirtoa}} yli parin'
  lostAt: Hävitty siirrolla {number}
  winnable: Voitto oli vielä mahdollinen
  unwinnable: Tätä jakoa ei voi voittaa
  unfinished: Analyysi jäi kesken
  moves: Pelin siirrot
  graph: Hukatut siirrot
  move: Siirto {number}
  end: Loppu
  best: Yksi parhaista siirroista
  wasted: Hukkasi {count, plural, one {# siirron} other {# siirtoa}}
  lost: Vei tappioon
  afterLoss: Jo hävitty
  unknown: Ei vielä tiedossa
  unproven: '{verdict} (ei varmaa)'
  played: Siirtosi
  better: Parempi
  wayOn: Näin jatkuu
  watch: Katso ratkaisuas jatko tästä
  nextMistake: Seuraava virhe
  retry: Yritä tästä uudelleen
  back: Takaisin analyysiin
  resume: Jatka yritystä

takeaway:
  title: Pelin opetus
  foundation: Siirrolla {number} {card} meni muualle, vaikka se olisi sopinut peruspinoonsa.
  idle: Siirrolla {number} {card} vain vaihtoi paikkaa, eikä mitään auennut.
  missedBuild: Siirrolla {number} {card} meni soluun, vaikka olisi voinut rakentaa.
  emptyColumn: Siirto {number} tyhjensi sarakkeen, vaikka kuningasta ei ollut valmiina.
  lastCell: Siirrolla {number} {card} täytti viimeisen solun.
  buried: Siirrolla {number} {card} peitti {needed_gen}, jota peruspino tarvitsi seuraavaksi.
  cell: Siirrolla {number} {card} meni soluun.
  build: Siirrolla {number} {card} meni toisen kortin päälle.
  king: Siirrolla {number} {card} sai tyhjän sarakkeen.
  wasted: Se maksoi {count, plural, one {# siirron} other {# siirtoa}}. Parempi olisi ollut siirtää {card} {pile_to}.
  lost: Se vei tappioon. Jos {card} olisi mennyt {pile_to}, voitto olisi ollut yhä mahdollinen.
  onCourse: Yksikään siirto ei mennyt hukkaan, ja voittoon olisi tarvittu enää {count, plural, one {# siirto} other {# siirtoa}}.
  flawless: 'Yksikään siirto ei mennyt hukkaan: lyhyempää ratkaisua ei ole.'
  unwinnable: Vika ei ollut siirroissa, sillä tätä jakoa ei voi voittaa.
  unproven: Tietokone ei pystynyt osoittamaan yhtäkään siirtoa virheeksi.

retry:
  title: Uusi yritys siirrosta {number}
  free: Tätä ei lasketa mihinkään, ja oma pelisi odottaa.
  wonAtPar: Voitto par-tuloksella
  before: Pelissä käytit tästä eteenpäin {count, plural, one {# siirron} other {# siirtoa}}.
  saved: Se on {count, plural, one {# siirron} other {# siirtoa}} vähemmän kuin pelissä.
  rescued: Voitit pelin, joka oli jo mennyt.

puzzle:
  number: Pulma {number}
  winIn: Voita {count, plural, one {# siirrolla} other {# siirrolla}}
  free: Siirtoja peruspinoon ei lasketa.
  right: Oikein. {count, plural, one {# siirto} other {# siirtoa}} jäljellä.
  wasted: 'Ei tämä siirto: se vaatii {count, plural, one {# siirron} other {# siirtoa}} enemmän.'
  lost: 'Ei tämä siirto: se vie tappioon.'
  takeBack: Ota takaisin
  solved: Ratkaistu
  count: Ratkaistut pulmat
  next: Seuraava pulma
  own: Omista peleistä ({count, number})
  ownTitle: Jakosi {deal}, siirto {number}
  ownTask: Etsi paras siirto
  ownText: Tässä erehdyit kerran. Yksi siirto ratkaisee.
  helped: Ratkaistu vihjeen avulla, joten sitä ei lasketa.
  later: Pulma palaa myöhemmin, ja saat yrittää puhtaalta pöydältä.

run:
  rules: Jokainen pulma on edellistä vaikeampi. Vihjeitä ja kumoamista ei ole, ja kolme virhettä päättää kierroksen.
  missed: Väärin
  wrong: Sen siirron jälkeen tavoitteeseen ei päässyt.
  over: Kierros päättyi
  record: Se on paras kierroksesi.
  solved: Ratkaistu
  misses: Virheet
  best: Ennätys
  hardness: Vaikeus
  answer: Katso ratkaisu
  again: Uusi kierros

ladder:
  title: Tikkaat
  rung: Askelma
  onRung: Askelma {number}
  game: Tikkaat, askelma {number}
  cells: '{count, plural, one {# solu} other {# solua}}'
  rules: Ei kumoamista eikä vihjeitä. Jokaisen jaon voi voittaa, ja tappiosta putoat askelman alemmas.
  toClimb: Vielä {count, plural, one {# voitto} other {# voittoa peräkkäin}}, niin nouset askelman.
  top: Tämä on ylin askelma. Peräkkäisiä voittoja lasketaan edelleen.
  won: Voitto. {onward}
  climbed: Nousit askelmalle {number}, ja soluja on yksi vähemmän.
  lost: Tappio. Olet askelmalla {number}. Analyysi näyttää, miten olisi voinut voittaa.
  fell: Tappio. Putosit askelmalle {number}. Analyysi näyttää, miten olisi voinut voittaa.
  contested: Tätä jakoa pelattiin kahdessa selaimessa. Ensin tehdyt siirrot pätevät, joten peli jatkuu tästä.
  run: Voittoputki
  bestRun: Ennätys
  giveUp: Luovuta
  giveUpTitle: Luovutatko pelin?
  giveUpText: Se lasketaan tappioksi, ja putoat askelmalle {number}.
  next: Seuraava jako

modes:
  title: Lisää pelitapoja
  ladderText: Solut vähenevät, ei kumoamista
  run: Pulmakierros
  runText: Kolmeen virheeseen asti

share:
  action: Jaa kaverille
  hint: Kopioi tuloksesi ja haasteen paljastamatta ratkaisua
  result: 'Eight Off: {moves}, aika {time}'
  challenge: Pääsetkö alle {count, plural, one {# siirron} other {# siirron}}?
  toBeat: 'Alitettava: {count, plural, one {# siirto} other {# siirtoa}}'
  beaten: Pääsit alle {count, plural, one {# siirron} other {# siirron}}.
  matched: 'Ylsit samaan: {count, plural, one {# siirto} other {# siirtoa}}.'
  best: 'Parhaasi tässä jaossa: {count, plural, one {# siirto} other {# siirtoa}}'
  neverWon: Olet pelannut tätä jakoa ennenkin, mutta et voittanut.
  challengeAtPar: Voitatko sinäkin {count, plural, one {# siirrolla} other {# siirrolla}}?
  toMatch: 'Tavoite: {count, plural, one {# siirto} other {# siirtoa}}'
  helped: Pääsit {count, plural, one {# siirtoon} other {# siirtoon}} avustettuna, joten sitä ei lasketa.

history:
  title: Historia
  open: Historia ja kehitys
  games: Pelit
  count: '{count, plural, one {# peli} other {# peliä}}'
  reading: Luetaan vanhempia pelejä…
  date: Päivä
  deal: Jako
  name: Nimi
  level: Taso
  result: Tulos
  overPar: Yli parin
  seconds: Sekunnit
  actions: Toiminnot
  all: Kaikki
  kind: Pelin laji
  regular: Tavallinen
  review: Analyysi
  replay: Uusinta
  noMoves: Siirrot puuttuvat
  noMatch: Yksikään peli ei vastaa valintoja.
  notKept: Sitä peliä ei ole tämän selaimen historiassa.
  unreadable: Joitakin pelejä ei voitu lukea, joten ne puuttuvat.
  export: Vie CSV
  separator: Erotin
  comma: pilkuilla
  semicolon: puolipisteillä
  separatorHelp: Jos taulukko-ohjelmasi näyttää kaiken yhdessä sarakkeessa, valitse toinen.
  trends: Kehitys
  overall: Yhteensä
  byLevel: Tasoittain
  table: Taulukko
  hour: Tunneittain
  day: Päivittäin
  week: Viikoittain
  month: Kuukausittain
  year: Vuosittain
  winRateNote: Tavalliset pelit
  overParNote: Tavalliset voitot ilman apua
  trend: '{series}: alussa {first} ({from}), lopussa {last} ({to}).'
  noTrend: Tällaisia pelejä ei vielä ole.
  emptyText: Jokainen voittamasi tai kesken jättämäsi peli näkyy täällä valmiina analysoitavaksi.

mistakes:
  title: Kalleimmat virheet
  reviewed: 'Viimeksi analysoituja pelejä: {count, number}'
  lost: '{count, plural, one {# hävitty peli} other {# hävittyä peliä}}'
  puzzles: Pulmat ({count, number})
  later: Lisää myöhemmin
  foundation: Siirto peruspinoon jäi tekemättä
  idle: Siirto, joka ei avannut mitään
  missedBuild: Solu rakentamisen sijaan
  emptyColumn: Sarake tyhjäksi ilman kuningasta
  lastCell: Viimeinen solu täyteen
  buried: Tarvittava kortti peittyi
  cell: Väärä kortti soluun
  build: Väärin rakennettu
  king: Väärä kuninkaan siirto

reason:
  foundation: Siirto peruspinoon on ilmainen ja aina turvallinen.
  free: Se vapauttaa {card_gen}, joka nousee heti ylös.
  dig: Se kaivaa esiin {card_gen}, joka nousee ylös {moves, plural, one {# siirron} other {# siirron}} päästä.
  landing: Näin {card} pääsee {onto_gen} päälle {moves, plural, one {# siirron} other {# siirron}} päästä.
  column: Näin {card} saa tyhjän sarakkeen {moves, plural, one {# siirron} other {# siirron}} päästä.
  cell: Se tyhjentää solun, ja {card} nousee ylös {moves, plural, one {# siirron} other {# siirron}} päästä.
  win: Se vie voittoon {count, plural, one {# siirrolla} other {# siirrolla}}.

stats:
  played: Pelattu
  won: Voitettu
  winRate: Voitto-%
  streak: Voittoputki
  bestStreak: Pisin putki
  bestTime: Paras aika
  averageTime: Aika keskim.
  fewestMoves: Vähiten siirtoja
  winsAtPar: Par-voitot
  overPar: Yli parin keskim.
  dailyStreak: Päiväputki
  bestDailyStreak: Pisin päiväputki
  recentSummary: 'Viime pelit: voittoja {won, number}, tappioita {lost, number}'
  resultWon: Voitto
  resultHelped: Avustettu voitto
  resultLost: Tappio
  emptyTitle: Ei vielä päättyneitä pelejä
  emptyText: Avaa uusi välilehti ja tee muutama siirto. Voittosi ja putkesi kertyvät tänne.
  onlyDailies: Luvut koskevat tavallisia pelejä. Päivän jaot ovat kalenterissa.
  unreadable: Selain ei voinut lukea tilastojasi.
  corrupt: Joitakin tuloksia ei voitu lukea. Ne ovat tallessa, ja varmuuskopio tai synkronointi voi palauttaa ne.
  newer: Tuloksesi on tallentanut laajennuksen uudempi versio. Päivitä, niin näet ne.
  tabResults: Tulokset
  tabDaily: Päivät
  tabBackup: Varmuuskopio
  whatCounts: Avustetut voitot lasketaan ajan keskiarvoon, mutta ei ennätyksiin eikä par-lukuihin.
  unhelpedStreak: Putki ilman apua
  bestUnhelpedStreak: Pisin ilman apua

calendar:
  previous: Edellinen kuukausi
  next: Seuraava kuukausi
  todayDone: Tämän päivän jako on ratkaistu.
  todayOpen: Tämän päivän jako odottaa.
  play: Pelaa
  solved: Ratkaistu
  late: Ratkaistu myöhässä
  day: '{date}: {state}'

rest:
  title: Lepopäivät
  help: Ne eivät katkaise päiväputkea, ja ratkaistuina ne lasketaan.
  day: Lepopäivä
  offer: Merkitse lepopäiviksi {days}, niin päiväputkesi on taas {count, number}.
  accept: Palauta putkeni
  decline: Ei kiitos

sync:
  unavailable: Synkronointi ei ole käytettävissä tässä selaimessa. Pelisi ovat tallessa täällä, ja sitä yritetään uudelleen.
  quota: Selaimen synkronointitila on täynnä tai varattu. Pelisi ovat tallessa täällä, ja sitä yritetään uudelleen.
  failed: Synkronointi ei onnistu. Pelisi ovat tallessa täällä, ja sitä yritetään uudelleen.
  newer: Toisella laitteella on uudempi versio. Päivitä tämä, niin näet kaikki sen pelit.

syncPage:
  title: Synkronointi
  browser: Selaimen oma synkronointi
  reaches: Kun laajennusten synkronointi on päällä, tilastosi, pelisi, asetuksesi, linkkisi ja uusin historiasi siirtyvät muiden tietokoneidesi {browser}-selaimeen.
  reachesNot: Se ei ulotu muunlaisiin selaimiin, eikä tämä sivu näe, onko se päällä.
  uninstall: Laajennuksen poisto hävittää pelisi täältä ja Chromessa myös kaikilta synkronoiduilta tietokoneilta. Tallenna ensin varmuuskopio tai ota synkronointi käyttöön ja säilytä synkronointikoodisi.
  backup: Tallenna varmuuskopio
  received: 'Viimeksi vastaanotettu: {time}'
  nothingReceived: Mitään ei ole vielä vastaanotettu
  devices: Selaimesi
  noDevices: Muista selaimista ei ole kuulunut.
  thisOne: Tämä selain
  played: 'Viimeksi pelattu: {time}'
  notPlayed: Ei vielä pelattu
  rename: 'Nimeä uudelleen: {name}'

join:
  title: Ovatko nämä sinun pelejäsi?
  games: 'Pelejä löytyi: {games, number}'
  browsers: 'Mistä: {names}'
  text: Yksikään niistä ei ole tässä selaimessa. Liittyminen yhdistää ne pysyvästi täällä oleviin peleihin. Jos ne ovat jonkun muun, peruuta.
  confirm: Kyllä, yhdistä

syncCode:
  title: Sama peli kaikissa selaimissasi
  titleOn: Synkronointi koodilla on päällä
  where: Pelisi, linkkisi ja asetuksesi lähetetään muutamalle julkiselle palvelimelle. Ne salataan tällä laitteella, joten kukaan ei voi lukea niitä siellä. Palvelimet näkevät IP-osoitteesi, kuten kaikki sivustot.
  first: 1. Hae koodi ensimmäisessä selaimessa
  make: Synkronoi selaimeni
  second: 2. Kirjoita koodi kaikkiin muihin
  join: Liity
  next: 'Avaa tämä sivu toisessa selaimessasi ja kirjoita tämä koodi:'
  copy: Kopioi koodi
  save: Tallenna tiedostoon
  fileText: Tämä on Eight Off -synkronointikoodisi. Kirjoita se minkä tahansa selaimen Synkronointi-sivulle, niin saat pelisi sinne.
  holder: 'Pidä koodi omana tietonasi: jokainen, jolla se on, voi lukea ja muuttaa pelitietojasi. Uuden asennuksen jälkeen se tuo pelisi takaisin.'
  show: Näytä koodi
  current: 'Palvelimia, joilla on varmasti tämän selaimen uusimmat tiedot: {count, number}/{all, number}'
  sending: Lähetys on kesken. Pitkä historia siirtyy vähitellen, kun selain on auki.
  working: Otetaan yhteyttä palvelimiin…
  change: Vaihda koodi
  changeTitle: Vaihdetaanko koodi?
  changeText: Kadonnut laite ei saa enää mitään uutta, ja palvelimia pyydetään poistamaan vanhat tiedot. Pelisi säilyvät täällä. Kaikki muut selaimesi tarvitsevat uuden koodin.
  leave: Lopeta synkronointi
  leaveText: Kaikki säilyy tässä selaimessa.
  noArchive: Palvelimia pitävät vapaaehtoiset, eivätkä ne ole arkisto, joten tallenna välillä varmuuskopio. Historiastasi niille lähetetään ainakin {games, plural, one {# uusin peli} other {# uusinta peliä}}.
  toWebdav: Käytä WebDAVia
  heard: 'Viimeksi yhteydessä: {time}'

codeProblem:
  noCode: Kirjoita koodi, jonka ensimmäinen selaimesi näyttää.
  shortCode: Liian lyhyt. Koodissa on 32 kirjainta ja numeroa.
  mistyped: Koodissa on virhe, tai se ei ole synkronointikoodi. Vertaa sitä ensimmäisen selaimesi koodiin.
  severalCodes: Tekstissä on useita koodeja. Kirjoita vain haluamasi.
  longText: Teksti on liian pitkä. Kirjoita vain koodi.
  noData: Koodi on oikein, mutta palvelimilla ei ole sille mitään. Avaa uusi välilehti koodin luoneessa selaimessa, odota hetki ja yritä uudelleen.
  codeChanged: Koodi on vaihdettu toisessa selaimessa. Kirjoita uusi koodi sieltä. Pelisi ovat tallessa täällä.
  password: Selaimeen tallennettu koodi on vioittunut. Kirjoita se uudelleen. Pelisi ovat tallessa täällä.
  permission: Selaimen lupa näiden tietojen lähettämiseen on evätty tai peruttu. Anna lupa, jotta synkronointi toimii.
  clock: Tietokoneen kello on väärässä, joten palvelimet hylkäävät sen tiedot. Aseta päivä, aika ja aikavyöhyke ja yritä uudelleen.
  unreachable: Yhteenkään palvelimeen ei saada yhteyttä. Verkko voi olla poikki, tai palomuuri estää ne. Voit siirtää pelisi myös varmuuskopiolla tai WebDAVilla.
  refused: Mikään palvelin ei nyt ota vastaan tämän selaimen tietoja. Sitä yritetään uudelleen. Voit siirtää pelisi myös varmuuskopiolla tai WebDAVilla.

relayList:
  title: Lisäasetukset
  help: Palvelimet (Nostr-välittimet), yksi kullekin riville. Selaimillasi on oltava ainakin yksi yhteinen.
  save: Tallenna luettelo
  reset: Palauta vakioluettelo
  notRelay: ”{word}” ei ole välittimen osoite. Sen pitää olla muotoa wss://relay.example.com.
  insecureRelay: ”{word}” ei käytä salattua yhteyttä. Käytä osoitetta, jonka alussa on wss://.
  manyRelays: Luetteloon mahtuu enintään {most, plural, one {# palvelin} other {# palvelinta}}.

relayState:
  current: Ajan tasalla
  waiting: Ei vielä vastausta
  sending: Lähetetään
  unreachable: Ei yhteyttä
  busy: Pyytää odottamaan
  clock: Kello on sen mukaan väärässä
  refused: Ei ota tietoja vastaan

webdav:
  title: WebDAV-kansiosi
  intro: Kansio Nextcloudissa, NAS-laitteella tai WebDAV-palvelussa siirtää kaiken, koko historiankin, Chromen, Edgen ja Firefoxin välillä. Yhdistä se kerran kussakin.
  address: Kansion tai Nextcloudin osoite
  user: Käyttäjätunnus
  password: Sovellussalasana
  passwordStays: Salasana säilytetään vain tässä selaimessa.
  copies: Jos poistat historiasi, se poistuu myös WebDAV-kansiostasi. Nextcloudin kaltainen palvelin säilyttää kuitenkin kopioita roskakorissa ja tiedostojen vanhoissa versioissa, kunnes poistat ne sieltä.
  connect: Yhdistä
  working: Otetaan yhteyttä palvelimeen…
  syncNow: Synkronoi nyt
  disconnect: Katkaise yhteys
  allow: Salli käyttö
  open: Avaa osoite
  reached: 'Viimeisin yhteys: {time}'
  retry: 'Seuraava yritys: {time}'

webdavProblem:
  address: Se ei ole verkko-osoite. Sen pitää olla muotoa https://cloud.example.com.
  insecure: Käytä https-osoitetta. Jos käytät http-osoitetta, muut voivat lukea salasanasi.
  loginInAddress: Poista käyttäjätunnus ja salasana osoitteesta ja kirjoita ne omiin kenttiinsä.
  userName: Käyttäjätunnuksessa ei voi olla kaksoispistettä.
  permission: Selaimen lupa ottaa yhteys palvelimeen on evätty tai peruttu. Anna lupa, jotta synkronointi toimii.
  password: Käyttäjätunnus tai salasana on väärin. Uutta yritystä ei tehdä, ennen kuin kirjoitat ne uudelleen.
  loginKind: Palvelin ei hyväksy tätä kirjautumistapaa (Basic-todennus). Käytä sovellussalasanaa tai ota tapa siellä käyttöön.
  unreadable: Palvelin luettelee kansion tiedostot, mutta ei anna tämän käyttäjän lukea kaikkia. Salli siellä lataukset.
  shares: Tähän osoitteeseen ei voi tallentaa, sillä se vain luettelee kansioita. Lisää sellaisen kansion nimi, johon saat kirjoittaa.
  payment: Palveluntarjoaja pyytää maksua. Tarkista, että tilaukseesi kuuluu WebDAV ja että se on voimassa.
  downloadRedirect: Palvelin ohjaa lataukset toiselle palvelimelle, jolta selain ei voi lukea. Aseta palvelin toimittamaan tiedostot itse (usein nimellä proxy).
  forbidden: Palvelin ei päästä tätä käyttäjää kansioon. Tarkista osoite ja oikeudet.
  notWebdav: Tämä on verkkosivu eikä WebDAV-kansio. Katso WebDAV-osoite palvelimesi asetuksista.
  redirect: Palvelin ohjaa toiseen osoitteeseen. Yhdistä sillä, jos luotat siihen.
  certificateOrAway: Joko palvelimen varmenteeseen ei luoteta tai palvelimeen ei saada yhteyttä. Avaa osoite, niin selain kertoo syyn.
  unreachable: Palvelimeen ei saada yhteyttä. Tarkista verkko ja osoite.
  timeout: Palvelimen vastaus viipyi liian kauan. Yritä myöhemmin uudelleen.
  readOnly: Kansiota voi vain lukea. Salli kirjoittaminen tai valitse toinen.
  full: Palvelin on täynnä. Vapauta sieltä tilaa.
  uploadLimit: Palvelin hylkää tiedoston liian suurena. Nosta sen kokorajaa.
  hugeReply: Palvelimen vastaus on liian suuri. Valitse toinen kansio.
  busy: Palvelin on varattu ja pyytää odottamaan. Yritä myöhemmin uudelleen.
  serverError: Palvelin ilmoittaa virheestä. Yritä myöhemmin uudelleen.
  notKept: Palvelin ei säilyttänyt tiedostoa sellaisenaan. Tarkista palvelin tai valitse toinen kansio.

backup:
  exportText: Varmuuskopio siirtää tuloksesi, pelisi ja asetuksesi toiseen selaimeen. Laajennuksen poisto hävittää pelisi täältä ja Chromessa myös kaikilta synkronoiduilta tietokoneilta. Tallenna ensin varmuuskopio tai ota synkronointi käyttöön ja säilytä synkronointikoodisi.
  saveFile: Tallenna tiedosto
  copyCode: Kopioi koodi
  code: Varmuuskopion koodi
  field: Liitä varmuuskopion koodi
  check: Tarkista koodi
  chooseFile: Valitse tiedosto
  previewTitle: 'Varmuuskopio lisää nämä:'
  nothingNew: Varmuuskopiossa ei ole mitään, mitä täällä ei jo olisi.
  addPlayed: Pelatut pelit
  addWon: Voitetut pelit
  addDailies: Ratkaistut päivän jaot
  addGames: Keskeneräiset pelit
  addSettings: Asetukset
  addHistory: Pelit siirtoineen
  addLinks: Linkit
  addPuzzles: Pulmat
  asks: Täällä on jo peli kesken. Pöydässä kysytään, kumman pidät.
  partial: Tekstissä olevaa toista varmuuskopiota ei voitu lukea, joten se jää pois.
  resetHistory: Poista myös pelien ja siirtojen historia
  import: Tuo
  checking: Varmuuskopiota tarkistetaan…
  importing: Varmuuskopiota tuodaan…
  imported: Varmuuskopio on tuotu.
  empty: Tuotavaa ei ole. Liitä koodi tai valitse tiedosto.
  tooLarge: Se on liian suuri varmuuskopioksi. Raja on {size}.
  truncated: Varmuuskopio on vajaa. Kopioi se kokonaan ja yritä uudelleen.
  damaged: Varmuuskopio on vioittunut, eikä sitä voi lukea.
  foreign: Se ei ole Eight Offin varmuuskopio.
  newer: Varmuuskopio on uudemmasta versiosta. Päivitä ensin laajennus.
  failed: Selain ei voinut tallentaa, eikä mitään muutettu.
  reset: Nollaa tilastot
  resetTitle: Nollataanko kaikki tilastot?
  resetText: Tulokset, putket, tikkaat ja ratkaistut päivän jaot nollataan, myös synkronoiduilta laitteiltasi. Varmuuskopiolla ne saa takaisin.
  resetBackup: Tallenna ensin varmuuskopio
  resetConfirm: Nollaa
  resetDone: Tilastot on nollattu.
  pageTitle: Varmuuskopiointi ja palautus
  pageText: Palauta painamalla ”Valitse tiedosto” ja etsimällä varmuuskopiosi. Näet, mitä se lisää, ennen kuin mikään muuttuu.
  saving: Varmuuskopiosi on selaimen latauksissa. Jos selain kysyy tallennuspaikkaa, vastaa ennen kuin suljet välilehden.
  importedAsks: 'Varmuuskopio on tuotu. Pöydässä odottaa kaksi peliä: valitse siellä, kumman pidät.'
  eraseDone: Tilastot on nollattu ja historia poistettu.
  addLadder: Pelit tikkailla

popup:
  continue: Jatka
  progress: '{count, plural, one {# siirto} other {# siirtoa}} · {time}'
  untouched: Valmis pelattavaksi
  finished: Voitettu
  practice: Harjoitus
  choice: Kaksi peliä odottaa valintaasi

settings:
  language: Kieli
  browserLanguage: Automaattinen ({name})
  theme: Teema
  system: Laitteen
  light: Vaalea
  dark: Tumma
  table: Pöytä
  felt: Verka
  ocean: Meri
  plum: Luumu
  clay: Savi
  slate: Liuske
  speed: Animaatio
  'off': Pois
  slow: Hidas
  normal: Normaali
  fast: Nopea
  fourColour: Nelivärinen pakka
  leftHanded: Vasenkätisen asettelu
  ease: Silmät ja kädet
  largePrint: Suuri teksti
  clickToPlace: Nosta ja laske napsauttamalla
  play: Pelaaminen
  autoplay: Siirrä kortit peruspinoihin automaattisesti
  hideTimer: Piilota aika
  sounds: Hiljaiset äänet
  liveVerdict: Näytä, voiko pelin vielä voittaa
  shortcuts: Yhden näppäimen pikavalinnat
  badge: Näytä voittoputki työkalupalkin kuvakkeessa
  cover: Piilota peli uusilta välilehdiltä
  coverFooter: Chromen uuden välilehden alapalkki näyttää pelin nimen, vaikka peli olisi piilossa. Piilota palkki napsauttamalla sitä hiiren oikealla painikkeella.
  newTab: Uusi välilehti
  opensWith: Uuteen välilehteen avautuu
  game: Oma peli
  daily: Päivän jako
  puzzle: Pulma
  start: Kello ja linkit
  clock: Kello
  auto: Autom.
  hours12: 12 tuntia
  hours24: 24 tuntia
  links: Linkit, kirjanmerkit ja haku
  look: Ulkoasu
  streaks: Putket
  data: Pelit talteen

photo:
  title: Oma valokuva
  choose: Valitse kuva
  change: Vaihda
  working: Valmistellaan…
  remove: Poista
  onTable: Myös korttien takana
  help: Kuva näkyy kellon takana ja pysyy tällä laitteella. Enintään {megabytes, number} Mt ja {megapixels, plural, one {# megapikseli} other {# megapikseliä}}.

photoProblem:
  empty: Tiedosto on tyhjä.
  tooManyBytes: Tiedosto on liian suuri. Raja on {megabytes, number} Mt.
  tooManyPixels: Kuva on liian suuri. Raja on {megapixels, plural, one {# megapikseli} other {# megapikseliä}}.
  notPicture: Tiedosto ei ole kuva, jota selain osaa lukea. Valitse JPEG, PNG, WebP tai AVIF.
  heic: Kuva on HEIC-muodossa, jota selain ei osaa lukea. Tallenna se ensin JPEG-muotoon.
  damaged: Selain ei voinut lukea kuvaa. Tiedosto voi olla vioittunut tai vajaa.
  notSaved: Selain ei voinut tallentaa kuvaa. Levy voi olla täynnä.

stall:
  text: Tämä peli on odottanut muutaman päivän.
  ask: Voiko sen vielä voittaa?

links:
  title: Linkit
  andSearch: Linkit ja haku
  addYours: Lisää omat linkkisi
  edit: Muokkaa linkkejä
  more: Muut linkit
  all: Kaikki
  none: Pidä päivittäin avaamasi sivustot napsautuksen päässä.
  address: Osoite
  name: Nimi (vapaaehtoinen)
  add: Lisää
  save: Tallenna
  undo: Kumoa
  change: 'Muokkaa: {name}'
  remove: Poista {name}
  move: Siirrä {name}
  moveHelp: Muuta järjestystä vetämällä kahvasta tai painamalla sen kohdalla nuolinäppäimiä.
  added: '{name} lisätty.'
  addedSeveral: 'Linkkejä lisätty: {total, number}.'
  saved: '{name} tallennettu.'
  removed: '{name} poistettu.'
  moved: '{name} on nyt sijalla {place}/{total}.'
  options: Uusilla välilehdillä
  showLinks: Näytä linkit
  topSites: Käytetyimmät
  showTopSites: Käytetyimmät sivustot
  showIcons: Sivustojen kuvakkeet selaimesta
  showSearch: Hakukenttä
  symbol: Kirjaimet tai emoji
  dropHelp: Voit myös liittää osoiteluettelon tai pudottaa linkin sivulle.
  leftOut: 'Lisäämättä jäi: {total, number}.'
  offerIcons: Näytetäänkö sivustojen omat kuvakkeet? Käyttämiesi sivustojen kuvakkeet ovat jo selaimessa, joten mitään ei ladata.
  useIcons: Näytä kuvakkeet
  keepLetters: Pidä kirjaimet
  privacy: Linkkisi synkronoidaan. Kirjanmerkit, käytetyimmät sivustot ja kuvakkeet pysyvät tässä selaimessa, joka kysyy ensin luvan.
  denied: Selain ei antanut lupaa.
  hide: Piilota {name}
  unhide: Näytä piilotetut sivustot taas
  search: Hae
  browserTab: Selaimen uusi välilehti

linkRefusal:
  empty: Kirjoita osoite, esimerkiksi example.com.
  scheme: Vain http- ja https-osoitteet käyvät linkeiksi.
  malformed: Se ei ole verkko-osoite. Osoite on muotoa example.com tai https://example.com/page.
  noEnding: Osoitteesta puuttuu pääte. Lisää se, kuten osoitteessa example.com. Jos kone on omassa verkossasi, kirjoita alkuun http://.
  several: Kirjoita tähän yksi osoite. Lisää useita ylhäällä olevalla lomakkeella.
  password: Jätä käyttäjätunnus ja salasana pois osoitteesta, sillä linkit synkronoidaan ja varmuuskopioidaan.
  tooLong: Osoitteessa voi olla enintään {length, plural, one {# merkki} other {# merkkiä}}.
  duplicate: Sinulla on jo linkki tähän osoitteeseen.
  tooMany: Tilaa on {total, plural, one {# linkille} other {# linkille}}. Poista ensin yksi.
  noRoom: Osoitteesi olisivat yhteensä liian pitkät synkronoitaviksi. Lyhennä tai poista jokin pitkä.
  symbol: Ruutuun mahtuu kaksi kirjainta tai emoji.
  longList: Teksti on liian pitkä. Luettelossa voi olla enintään {length, plural, one {# merkki} other {# merkkiä}}.

bookmarks:
  title: Kirjanmerkit
  bar: Kirjanmerkkipalkki
  choose: Näytettävä kansio
  more: Muut
  unnamed: Nimetön kansio
  leave: Takaisin kansiosta {name}
  empty: Tässä kansiossa ei ole verkkosivuja.
  gone: Valitsemaasi kansiota ei enää ole, joten näkyvissä on kirjanmerkkipalkki.
  leftOut: Kirjanmerkkejä vain luetaan, niitä ei koskaan muuteta. Vain verkkosivut näkyvät, eivät komennot, tiedostot tai selaimen omat sivut.

keys:
  title: Näppäimet
  cards: Kortit
  game: Peli
  arrows: Liiku korttien välillä
  enter: Pelaa kortti
  space: Nosta tai laske kortti
  escape: Pane takaisin
  columns: Pelaa sarakkeesta tai laske siihen
  cells: Pelaa solusta tai laske siihen
  toCell: Siirrä kortti soluun
  needed: Näytä peruspinojen tarvitsemat kortit
  cover: Piilota tai näytä peli kaikilla uusilla välilehdillä
  list: Näytä näppäimet
  nameEnter: Enter
  nameSpace: Välilyönti
  nameEscape: Esc
  nameShift: Vaihto
  nameControl: Ctrl
  layout: Numeronäppäimet toimivat paikkansa mukaan näppäimistön asettelusta riippumatta.

guide:
  dealTitle: Jako
  dealText: Kaikki 52 korttia ovat näkyvissä. Kahdeksassa sarakkeessa on kuusi korttia kussakin, ja loput neljä ovat kahdeksan solun rivissä. Mikään ei ole piilossa, joten lähes joka jaon voi voittaa harkitsemalla.
  goalTitle: Tavoite
  goalText: Kokoa neljä peruspinoa maittain ässästä kuninkaaseen. Siirtoja peruspinoon ei lasketa. Kaikki muut siirrot lasketaan, ja par on pienin määrä, jolla jaon voi voittaa.
  buildTitle: Rakenna alaspäin maittain
  buildText: Kortin saa panna vain saman maan seuraavaksi suuremman kortin päälle.
  cellTitle: Solut ja tyhjät sarakkeet
  cellText: Soluun mahtuu mikä tahansa yksi kortti. Tyhjään sarakkeeseen käy vain kuningas tai kuninkaasta alkava sarja.
  runTitle: Sarjan siirtäminen
  runText: Sarja siirtyy kerralla, jos siinä on enintään yksi kortti enemmän kuin tyhjiä soluja. Kahdella tyhjällä solulla siirtyy kolme korttia. Tyhjät sarakkeet eivät lisää määrää.
  freecellTitle: Jos tunnet Vapaakentän
  freecellText: Soluja on neljän sijaan kahdeksan, mutta puolet on aluksi täynnä. Rakennat maittain etkä vuorovärein, ja tyhjiin sarakkeisiin käyvät vain kuninkaat.
  strategyTitle: Pelitaktiikka
  strategyAces: Kaiva ässät esiin. Aloita sarakkeista, joissa pienet kortit ovat lähimpänä pintaa.
  strategyRuns: Rakenna sarjoja. Oman maansa päälle pantu kortti ei tarvitse solua.
  strategyCells: Pidä soluja tyhjinä. Ennen kuin täytät yhden, mieti, miten kortti pääsee pois.
  strategyColumns: Älä tavoittele tyhjiä sarakkeita. Ilman siirrettävää kuningasta niistä ei ole hyötyä.
