language:
  name: Magyar
  direction: ltr
  digits: latn
  serves: []
  folders: [hu]
  truthWords: [igaz, hamis]

extension:
  name: Eight Off – új lap
  description: 'Eight Off pasziánsz minden új lapon: napi leosztás, nyerő tippek és sorozatok, amelyek minden eszközére elkísérik.'

listing:
  purpose: 'Új lap oldal: Eight Off pasziánsz, mellette a saját linkjei.'
  description: |
    Nyisson egy új lapot, és ott várja az Eight Off-játszmája, ahogy hagyta, mellette a linkjeivel. Lépjen egyet-kettőt, aztán folytassa a napját.

    Az Eight Off a FreeCell rokona: minden kártya látható, nyolc cella van, és az oszlopokat színre színt rakva kell építeni. Két perc alatt megtanulható.

    - Minden véletlen leosztás megnyerhető, a napi leosztással pedig sorozatot építhet.
    - Bármelyik befejezett játszmát kielemezheti: látja, melyik lépés mibe került, és onnan újrapróbálhatja.
    - Rövid feladványok, megindokolt tippek, és minden játszma megmarad az előzményekben.
    - Nagyobb kihívásnak létra egyre kevesebb cellával, és maraton egyre nehezebb feladványokkal.
    - Könyvjelzők és saját fénykép, nagy betűk és harminc nyelv.
    - Egy gombnyomásra egyszerű kezdőlap lesz belőle, órával és linkekkel.
    - Eredményeit a böngésző szinkronizálása viszi tovább, Chrome és Firefox között pedig egyetlen kód vagy a saját WebDAV-mappája.

    Nincs reklám, nincs fiók, nincs követés. Internet nélkül is működik.

glossary:
  # Card terms checked against Aisleriot and KPatience.
  solitaire: pasziánsz
  deal: leosztás
  game: játszma
  move: lépés
  suit: szín
  column: oszlop
  cell: cella
  foundation: gyűjtő
  run: sor
  par: minimum
  daily: napi leosztás
  streak: sorozat
  hint: tipp
  review: elemzés
  puzzle: feladvány
  ladder: létra
  rung: fok

page:
  title: Eight Off
  blankTitle: Új lap
  uncover: Vissza
  close: Bezárás
  cancel: Mégse
  dismiss: Elrejtés
  copied: Másolva
  copyFailed: Nem sikerült másolni
  play: Eight Off indítása

rank:
  ace: '{form, select, acc {ászt} onto {ászra} other {ász}}'
  two: '{form, select, acc {kettest} onto {kettesre} other {kettes}}'
  three: '{form, select, acc {hármast} onto {hármasra} other {hármas}}'
  four: '{form, select, acc {négyest} onto {négyesre} other {négyes}}'
  five: '{form, select, acc {ötöst} onto {ötösre} other {ötös}}'
  six: '{form, select, acc {hatost} onto {hatosra} other {hatos}}'
  seven: '{form, select, acc {hetest} onto {hetesre} other {hetes}}'
  eight: '{form, select, acc {nyolcast} onto {nyolcasra} other {nyolcas}}'
  nine: '{form, select, acc {kilencest} onto {kilencesre} other {kilences}}'
  ten: '{form, select, acc {tízest} onto {tízesre} other {tízes}}'
  jack: '{form, select, acc {bubit} onto {bubira} other {bubi}}'
  queen: '{form, select, acc {dámát} onto {dámára} other {dáma}}'
  king: '{form, select, acc {királyt} onto {királyra} other {király}}'

suit:
  clubs: treff
  diamonds: káró
  hearts: kőr
  spades: pikk

board:
  label: Eight Off-asztal
  keysHelp: A nyilakkal mozoghat a kártyák között, az Enter kijátszik egyet, a szóköz felveszi.
  keysList: Az összes billentyűt a kérdőjel mutatja meg.
  card: '{suit} {rank}'
  column: '{number}. oszlop'
  cell: '{number}. cella'
  foundation: '{suit} gyűjtő'
  cardAt: '{card}, {pile}'
  cardUnder: '{card}, {pile}, {count, plural, one {# kártya} other {# kártya}} alatt'
  emptyPile: '{pile}, üres'

say:
  move: 'A {card} ide: {pile}.'
  autoplay: Még {count, plural, one {# kártya} other {# kártya}} került a gyűjtőbe.
  undo: Lépés visszavonva.
  redo: Lépés megismételve.
  restart: Újra a leosztás elején.
  deal: 'Az asztalon lévő leosztás: {deal}.'
  pickedUp: Felvette a {card_acc}. Válasszon helyet, majd nyomja meg a szóközt.
  chosen: Felvette a {card_acc}. Válassza ki, hová kerüljön.
  putBack: Visszatéve.
  needed: 'Ezek következnek: {cards}.'
  won: '{count, plural, one {# lépésből} other {# lépésből}} nyert.'

refusal:
  onFoundation: A kártya a gyűjtőben marad, hacsak vissza nem vonja a lépést.
  buried: Ez a kártya takarva van. Együtt csak azonos színű sor mozgatható.
  samePile: A kártya már ott van.
  cellTaken: Egy cellába egy kártya fér.
  oneCardOnly: Oda egyszerre csak egy kártya tehető.
  kingOnly: Üres oszlopba csak király vagy királlyal kezdődő sor kerülhet.
  wrongSuit: Ez egy másik szín gyűjtője.
  aceOnTop: Ászra semmit sem lehet rakni.
  cellsFull: Ezt a kártyát nincs hová tenni, és minden cella foglalt.
  nowhere: Ezt még nincs hová tenni.
  foundationNeeds: Ebbe a gyűjtőbe most a {card} következik.
  columnNeeds: Az oszlopok színben, csökkenő sorrendben épülnek, így oda csak a {card} illik.
  tooLong: '{cards, plural, one {# kártya} other {# kártya}} mozgatásához {count, plural, one {# üres cella} other {# üres cella}} kell; most {empty, number} van.'

notice:
  stuck: Nincs több lehetséges lépés.
  stale: A játszma máshol folytatódott, ezért az utolsó lépése nem történt meg. Ez a legfrissebb állás.
  hint: 'Tipp: a {card} ide: {pile}. {reason} A lépéshez nyomja meg újra a Tipp gombot.'
  lost: Ez az állás nem nyerhető meg.
  noHint: A program erre az állásra nem talált megoldást.
  rewound: 'Itt veszett el a játszma: {number}. lépés, a {card} ide: {pile}. Innen még megnyerhető.'
  unwinnableDeal: Ez a leosztás nem nyerhető meg. Ha otthagyja, az nem vereség.
  practice: 'Gyakorlás: ez az újrajátszás nem számít se játszmának, se a sorozatba.'
  gaveUp: Új leosztás. Megnézi, hol csúszott el az előző?
  restarted: Újra az elején. Az Előre gomb visszahozza a lépéseit.
  alreadyWon: A győzelme megmarad. Minden új lépés csak gyakorlás.
  makingPuzzle: Készül a feladvány…
  winnable: Ez a játszma még megnyerhető.
  unfinishedDaily: Ezt a napi leosztást még nem fejezte be. A mait a Napi gomb nyitja meg.
  confirmCell: Felvette. Válasszon egy üres cellát, vagy újra a kártyát, ha visszatenné.
  confirmLast: Ezután nem maradna lépés. Ha mégis meglépné, válassza a megjelölt helyet.
  noDeal: Nem sikerült osztani. Próbálja újra.
  badDate: A hivatkozásban szereplő dátum érvénytelen.

verdict:
  winnable: Nyerhető
  unwinnable: Nem nyerhető
  unknown: Nem tudni

problem:
  failed: A böngésző nem tudta menteni a legutóbbi változást. A játék folytatódik, és a következő lépésnél újra megpróbáljuk.
  corrupt: A mentett játszma nem olvasható. Félretettük, ez pedig egy új leosztás. Ha a szinkronizálás őriz másolatot, a játszma visszatér.
  newer: A bővítmény egy újabb változata mentett ide adatokat. Ezek érintetlenek maradnak, így a frissítésig a változások nem mentődnek.

tip:
  focus: Az új lap a címsorban indul. A billentyűkhöz nyomjon Esc-et, vagy kattintson az asztalra; a ? felsorolja őket.
  needed: Kattintson egy gyűjtőre, és látja, hol a következő kártyája. Elakadt? A Tipp tudja a nyerő utat.
  next: Tovább
  done: Értem
  goal: Rakjon minden kártyát a négy gyűjtőbe, színenként ásztól királyig. Kattintson a kártyára, vagy húzza át.
  lesson: Kétperces lecke

action:
  toolbar: Játékvezérlők
  undo: Vissza
  redo: Előre
  hint: Tipp
  restart: Elölről
  newGame: Új játék
  daily: Napi
  statistics: Statisztika
  guide: Szabályok
  settings: Beállítások
  finish: Befejezés
  rewind: Vissza az utolsó nyerhető álláshoz
  withKey: '{action} ({key})'
  puzzle: Feladvány
  review: Elemzés

figure:
  moves: Lépések
  par: Minimum
  bestFound: Legjobb
  time: Idő
  streak: Sorozat

level:
  any: Bármely
  easy: Könnyű
  medium: Közepes
  hard: Nehéz

deal:
  number: Leosztás {deal}
  daily: Napi, {date}
  title: Válasszon leosztást
  current: Az asztalon
  copy: Szám másolása
  field: A leosztás száma vagy neve
  fieldHelp: Bármilyen szó lehet egy leosztás neve, és mindenki ugyanazt a leosztást kapja rá.
  play: Indítás
  level: A véletlen leosztások szintje
  random: Véletlen leosztás
  empty: Írja be a leosztás számát vagy nevét.
  range: A leosztás száma 1 és {max, number} közötti egész szám.
  tooLong: A leosztás neve legfeljebb {max, plural, one {# karakter} other {# karakter}} lehet.
  readsName: Ez névnek számít, nem számnak. Egy név mindenkinek ugyanazt a leosztást adja.

leave:
  title: Otthagyja ezt a játszmát?
  unseen: A saját játszmájáról van szó ({deal}), nem arról, amelyet most lát.
  loss: Vereségnek fog számítani.
  streak: Vereségnek fog számítani, és véget ér a sorozata, amely {count, plural, one {# győzelemből} other {# győzelemből}} áll.
  unwinnable: Ez a leosztás nem nyerhető meg, így ha otthagyja, az nem vereség.
  daily: A napi leosztást ({date}) még nem fejezte be. Ha másik napot nyit meg, a lépései elvesznek.
  restartTitle: Elölről kezdi ezt a leosztást?
  restart: Éppen ezt játssza. Az újrakezdés nem vereség, és az Előre gomb visszahozza a lépéseit.
  stay: Játszom tovább
  confirm: Otthagyom

offer:
  regular: Másik eszközön is játszott. Melyik játszmát tartja meg?
  daily: A napi leosztást másik eszközön is játszotta. Melyik játszmát tartja meg?
  mine: Az ittenit
  theirs: A másikat
  summary: '{deal}, {count, plural, one {# lépés} other {# lépés}}'

win:
  title: Nyert!
  titleAtPar: Tökéletes játszma
  titleDaily: Napi leosztás kirakva
  atPar: Ennél rövidebb győzelem nincs.
  overPar: '{count, plural, one {# lépéssel} other {# lépéssel}} több a minimumnál.'
  overBest: '{count, plural, one {# lépéssel} other {# lépéssel}} több a legjobb talált megoldásnál.'
  atBest: A program nem talált rövidebbet.
  helped: Segítséggel nyert, ezért nem lehet rekord.
  late: Utólag rakta ki, ezért nem számít a sorozatba.
  replay: Újrajátszás
  watch: Minimum lejátszása
  copy: Eredmény másolása
  today: Mai leosztás
  back: A játszmámhoz
  result: 'Eight Off, napi leosztás, {date}: {moves}, {time} alatt'
  resultMoves: '{count, plural, one {# lépés} other {# lépés}}'
  resultPar: '{moves} (minimum: {par})'
  resultBest: '{moves} (legjobb talált: {par})'
  titlePractice: Győzelem gyakorlásban
  reopened: A statisztika nullázódott, így ez a nap újra nyitott. Az újrajátszás számít.
  pin: Rögzítse az Eight Off ikonját a böngésző bővítménymenüjében, és sorozatai egy kattintásra lesznek.

aid:
  used: 'Igénybe vett: {aids}.'
  result: '{result}, igénybe véve: {aids}'
  column: Igénybe véve
  none: semmi
  hint: segítség
  undo: visszavonás
  verdict: „Nyerhető” jelzés

honour:
  first: Az első győzelme
  time: 'Új rekord: legjobb idő'
  moves: 'Új rekord: legkevesebb lépés'
  longest: 'Új rekord: leghosszabb sorozat'
  wins: '{count, plural, one {# győzelem} other {# győzelem}} egymás után'
  days: '{count, number} napos sorozat'

watch:
  label: A legrövidebb megoldás
  progress: 'Lépés: {number}/{total}'
  previous: Előző lépés
  next: Következő lépés
  play: Lejátszás
  pause: Szünet
  stop: Lejátszás vége

explain:
  par: A minimum a legkevesebb lépés, amellyel nyerni lehet. A gyűjtőbe rakás nem számít lépésnek.
  cell: Bármely kártya
  needed: Ez jön
  marked: A gyűjtőkbe a megjelölt kártyák következnek.

side:
  cell: Cella
  again: Még egyszer

lesson:
  title: Lecke
  start: Kétperces lecke indítása
  step: '{number}. rész, összesen {total}'
  skip: Lecke kihagyása
  keys: 'Billentyűzettel: a nyilakkal mozoghat a kártyák között, az Enter kijátszik egyet.'
  stray: Ezt is szabad, de most kövesse a nyilat.
  foundationTitle: Gyűjtők
  foundationText: Akkor nyer, ha minden kártya a négy gyűjtőben van. Mindegyikbe egy szín kerül, ásztól királyig.
  foundationTask: Kattintson a pikk ászra, vagy húzza a gyűjtőjébe.
  pickTask: Kattintson a pikk ászra, majd a gyűjtőjére.
  cellTitle: Cellák
  cellText: A nyolc cella mindegyikébe egy tetszőleges kártya fér. Velük áshatja ki a szükséges kártyákat.
  cellTask: A kőr kilences egy ászt takar. Tegye egy cellába.
  buildTitle: Színre szín, lefelé
  buildText: Az oszlopokban a kártya csak a saját színének eggyel nagyobb kártyájára tehető. Így megspórol egy cellát.
  buildTask: Tegye a kőr hetest a kőr nyolcasra.
  kingTitle: Királyok
  kingText: A kiszabadított kártyák a gyűjtőkbe kerültek, és egy oszlop kiürült. Oda csak király tehető.
  kingTask: Tegye a pikk királyt az üres oszlopba.
  runTitle: Sorok
  runText: Az egymást követő, azonos színű kártyák együtt, egy lépésben mozognak. Eggyel több kártyát vihet, mint ahány üres cellája van.
  runTask: Tegye a pikk dámát a királyra. A bubi és a tízes vele megy.
  parTitle: Minimum
  parText: A minimum a legkevesebb lépés, amellyel nyerni lehet. A gyűjtőbe rakás nem számít lépésnek, a Vissza és a Tipp pedig mindig kéznél van.
  parTask: 'Most egyedül: szabadítsa ki a hármasokat, és nyerjen két lépésből.'
  doneTitle: Már tud játszani
  doneText: Ennyi az összes szabály. Várja a saját leosztása, és minden új lapon ott folytatja, ahol abbahagyta.
  play: Játék

review:
  working: Lépések ellenőrzése
  overPar: '{count, plural, one {# lépéssel} other {# lépéssel}} a minimum fölött'
  lostAt: 'Itt veszett el: {number}. lépés'
  winnable: Még megnyerhető volt
  unwinnable: Ez a leosztás nem nyerhető meg
  unfinished: A program nem jutott a végére
  moves: A játszma lépései
  graph: Fölösleges lépések
  move: '{number}. lépés'
  end: Vége
  best: Az egyik legjobb
  wasted: '{count, plural, one {# fölösleges lépés} other {# fölösleges lépés}}'
  lost: Vesztő lépés
  afterLoss: Már vesztett állás
  unknown: Még nem tudni
  unproven: '{verdict} (nem bizonyított)'
  played: Ezt lépte
  better: Jobb lépés
  wayOn: A folytatás
  watch: A legjobb folytatás lejátszása
  nextMistake: Következő hiba
  retry: Újrapróbálás innen
  back: Vissza az elemzéshez
  resume: Próba folytatása

takeaway:
  title: Tanulság
  foundation: '{number}. lépés: a {card} máshová került, pedig mehetett volna a gyűjtőbe.'
  idle: '{number}. lépés: a {card} csak odébb került, és ezzel semmi sem nyílt meg.'
  missedBuild: '{number}. lépés: a {card} cellába került, pedig lehetett volna építeni.'
  emptyColumn: '{number}. lépés: kiürült egy oszlop, de nem volt király, amely elfoglalja.'
  lastCell: '{number}. lépés: a {card} elfoglalta az utolsó üres cellát.'
  buried: '{number}. lépés: a {card} eltakarta a {needed_acc}, amely a gyűjtőbe következett volna.'
  cell: '{number}. lépés: a {card} cellába került.'
  build: '{number}. lépés: a {card} egy másik kártyára került.'
  king: '{number}. lépés: a {card} üres oszlopba került.'
  wasted: 'Ez {count, plural, one {# lépésbe} other {# lépésbe}} került; jobb lett volna a {card_acc} ide tenni: {pile}.'
  lost: 'Ezzel elveszett a játszma; nyerhető marad, ha a {card_acc} ide teszi: {pile}.'
  onCourse: Egy lépés sem volt fölösleges, és még {count, plural, one {# lépéssel} other {# lépéssel}} nyert volna.
  flawless: 'Egy lépés sem volt fölösleges: rövidebb győzelem nincs.'
  unwinnable: Nem a lépéseken múlt, mert ez a leosztás nem nyerhető meg.
  unproven: A program egyik lépésről sem tudta bizonyítani, hogy hiba.

retry:
  title: 'Próba innen: {number}. lépés'
  free: Ez semmibe sem számít bele, a saját játszmája pedig megvárja.
  wonAtPar: Győzelem a minimummal
  before: A játszmában innen {count, plural, one {# lépés} other {# lépés}} kellett.
  saved: Ez {count, plural, one {# lépéssel} other {# lépéssel}} kevesebb, mint a játszmában.
  rescued: Megnyert egy már elúszott játszmát.

puzzle:
  number: '{number}. feladvány'
  winIn: Nyerjen {count, plural, one {# lépésből} other {# lépésből}}
  free: A gyűjtőbe rakás nem számít lépésnek.
  right: Helyes. Még {count, plural, one {# lépés} other {# lépés}}.
  wasted: 'Nem ez az: így {count, plural, one {# lépéssel} other {# lépéssel}} több kell.'
  lost: 'Nem ez az: ezzel veszít.'
  takeBack: Visszaveszem
  solved: Megoldva
  count: Megoldott feladványok
  next: Következő feladvány
  own: Saját játszmákból ({count, number})
  ownTitle: 'Saját leosztás: {deal}, {number}. lépés'
  ownTask: Keresse meg a legjobb lépést
  ownText: Itt egyszer hibázott. Egyetlen lépés a megoldás.
  helped: Tippel oldotta meg, ezért nem számít.
  later: Később visszatér, és tiszta lappal próbálhatja újra.

run:
  rules: Minden feladvány nehezebb az előzőnél. Nincs tipp és visszavonás, és három hiba után vége a maratonnak.
  missed: Hiba
  wrong: E lépés után a cél már nem volt elérhető.
  over: Vége a maratonnak
  record: Ez a legjobb maratonja.
  solved: Megoldva
  misses: Hibák
  best: Rekord
  hardness: Nehézség
  answer: Megoldás lejátszása
  again: Új maraton

ladder:
  title: Létra
  rung: Fok
  onRung: '{number}. fok'
  game: Létra, {number}. fok
  cells: '{count, plural, one {# cella} other {# cella}}'
  rules: Nincs visszavonás és tipp. Minden leosztás megnyerhető, a vereség egy fokkal lejjebb visz.
  toClimb: A következő fokhoz még {count, plural, one {# győzelem} other {# egymás utáni győzelem}} kell.
  top: Ez a legfelső fok. Az egymás utáni győzelmek tovább számítanak.
  won: Nyert. {onward}
  climbed: 'Feljebb lépett: {number}. fok, eggyel kevesebb cellával.'
  lost: 'Vesztett. Itt áll: {number}. fok. Az elemzés megmutatja, hogyan nyerhetett volna.'
  fell: 'Vesztett. Lejjebb került: {number}. fok. Az elemzés megmutatja, hogyan nyerhetett volna.'
  contested: Ezt a leosztást két böngészőben is játszották. A korábbi lépések számítanak, így innen folytatódik.
  run: Nyerő sorozat
  bestRun: Rekord
  giveUp: Feladom
  giveUpTitle: Feladja ezt a játszmát?
  giveUpText: 'Vereségnek fog számítani, és ide kerül: {number}. fok.'
  next: Következő leosztás

modes:
  title: További játékmódok
  ladderText: Kevesebb cella, nincs visszalépés
  run: Feladványmaraton
  runText: Három hibáig

share:
  action: Megosztás
  hint: Kimásolja az eredményét és egy kihívást, a megoldás nélkül
  result: 'Eight Off: {moves}, {time} alatt'
  challenge: Megy {count, plural, one {# lépésnél} other {# lépésnél}} kevesebből?
  toBeat: 'Megdöntendő: {count, plural, one {# lépés} other {# lépés}}'
  beaten: '{count, plural, one {# lépésnél} other {# lépésnél}} kevesebből nyert.'
  matched: Önnek is {count, plural, one {# lépésből} other {# lépésből}} sikerült.
  best: 'Rekordja ebben a leosztásban: {count, plural, one {# lépés} other {# lépés}}'
  neverWon: Ezt a leosztást már játszotta, de nem nyerte meg.
  challengeAtPar: Megy {count, plural, one {# lépésből} other {# lépésből}}?
  toMatch: 'Elérendő: {count, plural, one {# lépés} other {# lépés}}'
  helped: Segítséggel sikerült {count, plural, one {# lépésből} other {# lépésből}}, ezért nem számít.

history:
  title: Előzmények
  open: Előzmények és fejlődés
  games: Játszmák
  count: '{count, plural, one {# játszma} other {# játszma}}'
  reading: Régebbi játszmák betöltése…
  date: Dátum
  deal: Leosztás
  name: Név
  level: Szint
  result: Eredmény
  overPar: Min. fölött
  seconds: Másodperc
  actions: Műveletek
  all: Mind
  kind: Játszma fajtája
  regular: Szokásos
  review: Elemzés
  replay: Újra
  noMoves: Nincsenek meg a lépések
  noMatch: Egy játszma sem felel meg a szűrőknek.
  notKept: Ez a játszma nincs meg a böngésző játszmái között.
  unreadable: Néhány játszma nem olvasható, ezek kimaradtak.
  export: CSV mentése
  separator: Elválasztó
  comma: vesszővel
  semicolon: pontosvesszővel
  separatorHelp: Ha a táblázatkezelő mindent egy oszlopban mutat, válassza a másikat.
  trends: Fejlődés
  overall: Összesen
  byLevel: Szintenként
  table: Táblázat
  hour: Óránként
  day: Naponta
  week: Hetente
  month: Havonta
  year: Évente
  winRateNote: Szokásos játszmák
  overParNote: Szokásos győzelmek segítség nélkül
  trend: '{series}: kezdetben {first} ({from}), végül {last} ({to}).'
  noTrend: Még nincs ilyen játszma.
  emptyText: Minden megnyert vagy otthagyott játszma ide kerül, elemzésre készen.

mistakes:
  title: A legdrágább hibák
  reviewed: 'Elemzett legutóbbi játszmák: {count, number}'
  lost: '{count, plural, one {# elvesztett játszma} other {# elvesztett játszma}}'
  puzzles: Feladványok ({count, number})
  later: Később lesz még
  foundation: Elmulasztott gyűjtőbe rakás
  idle: Lépés, amely semmit sem nyitott
  missedBuild: Cella ráépítés helyett
  emptyColumn: Király nélkül kiürített oszlop
  lastCell: Elfoglalt utolsó cella
  buried: Eltakart szükséges kártya
  cell: Rossz kártya a cellában
  build: Rossz ráépítés
  king: Rossz királylépés

reason:
  foundation: A gyűjtőbe rakás nem számít lépésnek, és mindig biztonságos.
  free: Kiszabadítja a {card_acc}, amely rögtön a gyűjtőbe megy.
  dig: Közelebb kerül a {card}, amely {moves, plural, one {# lépés} other {# lépés}} múlva a gyűjtőbe megy.
  landing: Így a {card} {moves, plural, one {# lépés} other {# lépés}} múlva a {onto_onto} kerülhet.
  column: Így {moves, plural, one {# lépés} other {# lépés}} múlva üres oszlopba teheti a {card_acc}.
  cell: Felszabadul egy cella, hogy elérje a {card_acc}, amely {moves, plural, one {# lépés} other {# lépés}} múlva a gyűjtőbe megy.
  win: Ezzel {count, plural, one {# lépésből} other {# lépésből}} nyerhet.

stats:
  played: Lejátszva
  won: Megnyerve
  winRate: Nyerési arány
  streak: Nyerő sorozat
  bestStreak: Legjobb sorozat
  bestTime: Legjobb idő
  averageTime: Átlagidő
  fewestMoves: Legkevesebb lépés
  winsAtPar: Tökéletes játszma
  overPar: Átlag a min. fölött
  dailyStreak: Napi sorozat
  bestDailyStreak: Legjobb napi sorozat
  recentSummary: 'Legutóbbi játszmák: {won, number} győzelem és {lost, number} vereség'
  resultWon: Győzelem
  resultHelped: Győzelem segítséggel
  resultLost: Vereség
  emptyTitle: Még nincs befejezett játszma
  emptyText: Nyisson új lapot, és lépjen néhányat. Itt gyűlnek majd a győzelmei és a sorozatai.
  onlyDailies: Ezek a szokásos játszmák adatai. A napi leosztások a naptárban vannak.
  unreadable: A böngésző nem tudta beolvasni a statisztikát.
  corrupt: Néhány tárolt eredmény nem olvasható. Megmaradnak, és egy mentés vagy a szinkronizálás helyreállíthatja őket.
  newer: Eredményeit a bővítmény újabb változata mentette. Frissítse, hogy lássa őket.
  tabResults: Eredmények
  tabDaily: Naptár
  tabBackup: Mentés
  whatCounts: A segítséggel elért győzelem beszámít az átlagidőbe, de az idő- és lépésrekordba, illetve a minimumhoz mért adatokba nem.
  unhelpedStreak: Sorozat segítség nélkül
  bestUnhelpedStreak: Rekord segítség nélkül

calendar:
  previous: Előző hónap
  next: Következő hónap
  todayDone: A mai leosztás ki van rakva.
  todayOpen: A mai leosztás még Önre vár.
  play: Kirakom
  solved: Kirakva
  late: Utólag kirakva
  day: '{date}: {state}'

rest:
  title: Pihenőnapok
  help: Nem szakítják meg a napi sorozatot, de ha kirakja a leosztást, számít.
  day: Pihenőnap
  offer: Legyen pihenőnap {days}, és napi sorozata újra {count, number} napos lesz.
  accept: Sorozat visszaállítása
  decline: Köszönöm, nem

sync:
  unavailable: Ebben a böngészőben nem érhető el a szinkronizálás. Játszmái itt mentve vannak, és később újra megpróbáljuk.
  quota: A böngésző szinkronizálási tárhelye megtelt vagy foglalt. Játszmái itt mentve vannak, és később újra megpróbáljuk.
  failed: A szinkronizálás nem sikerül. Játszmái itt mentve vannak, és később újra megpróbáljuk.
  newer: Egy másik eszközön újabb változat fut. Frissítse ezt, hogy annak minden játszmáját lássa.

syncPage:
  title: Szinkronizálás
  browser: A böngésző saját szinkronizálása
  reaches: Ha a bővítmények szinkronizálása be van kapcsolva, átviszi statisztikáját, játszmáit, beállításait, linkjeit és legújabb előzményeit a többi számítógépén futó {browser} böngészőbe.
  reachesNot: Másfajta böngészőbe nem jut el, és ez az oldal nem látja, be van-e kapcsolva.
  uninstall: A bővítmény eltávolítása törli itteni játszmáit, Chrome-ban minden szinkronizált számítógépen is. Előbb készítsen mentést, vagy kapcsolja be a szinkronizálást, és őrizze meg a kódját.
  backup: Biztonsági mentés
  received: 'Utoljára érkezett: {time}'
  nothingReceived: Még semmi sem érkezett
  devices: Az Ön böngészői
  noDevices: Más böngésző még nem jelentkezett.
  thisOne: Ez a böngésző
  played: 'Utolsó játék: {time}'
  notPlayed: Még nem volt játék
  rename: '{name} átnevezése'

join:
  title: Ezek az Ön játszmái?
  games: 'Talált játszmák: {games, number}'
  browsers: 'Innen: {names}'
  text: Egyik sincs meg ebben a böngészőben. A csatlakozás végleg egyesíti őket az itteniekkel. Ha nem az Ön játszmái, válassza a Mégse gombot.
  confirm: Igen, egyesítem

syncCode:
  title: Egy játék minden böngészőjében
  titleOn: A kódos szinkronizálás be van kapcsolva
  where: Játszmái, linkjei és beállításai néhány nyilvános szerverre kerülnek, már ezen az eszközön titkosítva, így ott senki sem tudja elolvasni őket. Mint minden webhely, ezek a szerverek is látják a hálózati címét.
  first: 1. Az első böngészőben kérjen kódot
  make: Böngészőim összekötése
  second: 2. A többiben írja be ezt a kódot
  join: Csatlakozás
  next: 'A másik böngészőben nyissa meg ezt az oldalt, és írja be ezt a kódot:'
  copy: Kód másolása
  save: Mentés fájlba
  fileText: Ez az Ön Eight Off szinkronizálási kódja. Írja be bármely böngészőben a Szinkronizálás oldalon, és ott is meglesznek a játszmái.
  holder: 'Tartsa titokban: aki ismeri a kódot, láthatja és módosíthatja az eredményeit. Újratelepítés után ez hozza vissza a játszmáit.'
  show: Kód megjelenítése
  current: 'Szerverek, amelyeken biztosan megvannak e böngésző legfrissebb adatai: {count, number}/{all, number}'
  sending: A küldés még tart. A hosszú előzmények apránként mennek, amíg a böngésző nyitva van.
  working: Kapcsolódás a szerverekhez…
  change: Kód cseréje
  changeTitle: Lecseréli a kódot?
  changeText: Az elveszett eszköz ezután semmi újat nem kap, a szervereket pedig megkérjük a régi adatok törlésére. Játszmái itt maradnak. Minden más böngészőjében az új kód kell majd.
  leave: Szinkronizálás leállítása
  leaveText: Ebben a böngészőben minden megmarad.
  noArchive: A szervereket önkéntesek működtetik, és nem archívumok, ezért időnként készítsen mentést. Előzményeiből legalább a legutóbbi {games, plural, one {# játszmát} other {# játszmát}} megkapják.
  toWebdav: WebDAV használata
  heard: 'Utoljára jelentkezett: {time}'

codeProblem:
  noCode: Írja be a kódot, amelyet az első böngészője mutat.
  shortCode: Ez túl rövid. A kód 32 betűből és számjegyből áll.
  mistyped: A kód hibás, vagy nem szinkronizálási kód. Vesse össze az első böngészőben láthatóval.
  severalCodes: Ebben a szövegben több kód van. Csak a kívántat írja be.
  longText: Ez a szöveg túl hosszú. Csak a kódot írja be.
  noData: A kód helyes, de a szervereken nincs hozzá adat. Nyisson új lapot abban a böngészőben, amely készítette, várjon kicsit, és próbálja újra.
  codeChanged: Ezt a kódot egy másik böngészőben lecserélték. Írja be az ottani új kódot. Játszmái itt biztonságban vannak.
  password: Az ebben a böngészőben tárolt kód sérült. Írja be újra. Játszmái itt biztonságban vannak.
  permission: A böngésző nem kapott engedélyt az adatok küldésére, vagy visszavonták. A szinkronizáláshoz engedélyezze.
  clock: A számítógép órája rosszul jár, ezért a szerverek elutasítják az adatait. Állítsa be a dátumot, az időt és az időzónát, majd próbálja újra.
  unreachable: Egyik szerver sem érhető el. Lehet, hogy nincs internet, vagy tűzfal tiltja őket. Játszmáit mentés vagy WebDAV is átviheti.
  refused: Most egyik szerver sem fogadja e böngésző adatait. Később újra megpróbáljuk. Játszmáit mentés vagy WebDAV is átviheti.

relayList:
  title: Speciális
  help: A szerverek (Nostr-továbbítók), soronként egy. Böngészőinek legalább egy közös kell.
  save: Lista mentése
  reset: Vissza az alaplistához
  notRelay: '„{word}” nem továbbító címe. Ilyennek kell lennie: wss://relay.example.com.'
  insecureRelay: „{word}” nem titkosított kapcsolat. Használjon wss:// kezdetű címet.
  manyRelays: A listán legfeljebb {most, plural, one {# szerver} other {# szerver}} lehet.

relayState:
  current: Naprakész
  waiting: Még nem válaszolt
  sending: Küldés
  unreachable: Nem érhető el
  busy: Türelmet kér
  clock: Hibás órát jelez
  refused: Nem fogadja az adatokat

webdav:
  title: Saját WebDAV-mappa
  intro: Egy Nextcloud-, NAS- vagy WebDAV-tárhelyen lévő mappa mindent átvisz a Chrome, az Edge és a Firefox között, az összes előzményt is. Mindegyikben egyszer kell csatlakoztatni.
  address: A mappa vagy a Nextcloud címe
  user: Felhasználónév
  password: Alkalmazásjelszó
  passwordStays: A jelszót csak ez a böngésző tárolja.
  copies: Ha törli az előzményeit, a WebDAV-mappából is eltűnnek. Egyes szerverek, például a Nextcloud, azonban másolatot őriznek a kukában és a fájlok régebbi változataiban, amíg ott nem törli őket.
  connect: Csatlakozás
  working: Kapcsolódás a szerverhez…
  syncNow: Szinkronizálás most
  disconnect: Leválasztás
  allow: Hozzáférés engedélyezése
  open: Cím megnyitása
  reached: 'Utolsó kapcsolat: {time}'
  retry: 'Következő próba: {time}'

webdavProblem:
  address: 'Ez nem webcím. Ilyennek kell lennie: https://cloud.example.com.'
  insecure: Használjon https-címet. A http esetén mások is elolvashatnák a jelszavát.
  loginInAddress: Vegye ki a címből a felhasználónevet és a jelszót, és írja őket a saját mezőjükbe.
  userName: A felhasználónévben nem lehet kettőspont.
  permission: A böngésző nem kapott engedélyt e szerver elérésére, vagy visszavonták. A szinkronizáláshoz engedélyezze.
  password: Hibás a felhasználónév vagy a jelszó. Amíg újra be nem írja őket, nem lesz több próbálkozás.
  loginKind: A szerver nem fogadja el ezt a fajta bejelentkezést (Basic hitelesítés). Használjon alkalmazásjelszót, vagy kapcsolja be ezt a módot a szerveren.
  unreadable: A szerver felsorolja a mappa fájljait, de nem mindet engedi olvasni ennek a felhasználónak. Engedélyezze ott a letöltést.
  shares: Ezen a címen csak mappák listája van, ide nem lehet menteni. Írja hozzá egy olyan mappa nevét, amelybe írhat.
  payment: A szolgáltató fizetést kér. Ellenőrizze, hogy előfizetése tartalmaz-e WebDAV-ot, és nem járt-e le.
  downloadRedirect: A szerver máshová irányítja a letöltéseket, ahonnan ez a böngésző nem tud olvasni. Állítsa be, hogy maga adja ki a fájlokat (ennek gyakran proxy a neve).
  forbidden: A szerver nem engedi ezt a felhasználót a mappához. Ellenőrizze a címet és a jogokat.
  notWebdav: Ez weboldal, nem WebDAV-mappa. Keresse meg a WebDAV-címet a szerver beállításaiban.
  redirect: A szerver másik címre irányít át. Ha megbízik benne, azzal csatlakozzon.
  certificateOrAway: Vagy a szerver tanúsítványa nem megbízható, vagy a szerver nem érhető el. Nyissa meg a címet, és a böngésző megmondja, melyik.
  unreachable: A szerver nem érhető el. Ellenőrizze a hálózatot és a címet.
  timeout: A szerver túl sokáig nem válaszolt. Próbálja később.
  readOnly: A mappa csak olvasható. Engedélyezze az írást, vagy válasszon másikat.
  full: A szerver megtelt. Szabadítson fel rajta helyet.
  uploadLimit: A szerver túl nagynak talál egy fájlt. Emelje meg a feltöltési korlátját.
  hugeReply: A szerver válasza túl nagy. Válasszon másik mappát.
  busy: A szerver elfoglalt, és türelmet kér. Próbálja később.
  serverError: A szerver hibát jelez. Próbálja később.
  notKept: A szerver nem változatlanul őrzött meg egy fájlt. Ellenőrizze, vagy válasszon másik mappát.

backup:
  exportText: A biztonsági mentés átviszi eredményeit, játszmáit és beállításait egy másik böngészőbe. A bővítmény eltávolítása törli itteni játszmáit, Chrome-ban minden szinkronizált számítógépen is. Előbb készítsen mentést, vagy kapcsolja be a szinkronizálást, és őrizze meg a kódját.
  saveFile: Fájl mentése
  copyCode: Kód másolása
  code: Mentési kód
  field: Illessze be a mentési kódot
  check: Kód ellenőrzése
  chooseFile: Fájl kiválasztása
  previewTitle: 'Ez a mentés ezeket adja hozzá:'
  nothingNew: Ebben a mentésben nincs semmi új.
  addPlayed: Lejátszott játszmák
  addWon: Megnyert játszmák
  addDailies: Kirakott napi leosztások
  addGames: Megkezdett játszmák
  addSettings: Beállítások
  addHistory: Játszmák a lépéseikkel
  addLinks: Linkek
  addPuzzles: Feladványok
  asks: Itt már folyik egy játszma. Az asztalnál választhatja ki, melyik maradjon.
  partial: A szövegben lévő másik mentés nem olvasható, ezért kimarad.
  resetHistory: Az előzmények és a lépések törlése is
  import: Betöltés
  checking: A mentés ellenőrzése…
  importing: A mentés betöltése…
  imported: A mentés betöltve.
  empty: Nincs mit betölteni. Illesszen be egy kódot, vagy válasszon fájlt.
  tooLarge: Ez túl nagy ahhoz, hogy mentés legyen. A határ {size}.
  truncated: Ez a mentés csonka. Másolja ki az egészet, és próbálja újra.
  damaged: Ez a mentés sérült, nem olvasható.
  foreign: Ez nem Eight Off-mentés.
  newer: Ez a mentés újabb változatból való. Előbb frissítse a bővítményt.
  failed: A böngésző tárhelye hibát jelzett, semmi sem változott.
  reset: Statisztika nullázása
  resetTitle: Nullázza az egész statisztikát?
  resetText: Az eredmények, a sorozatok, a létra és a kirakott napi leosztások nullázódnak, a szinkronizált eszközein is. Egy mentés visszahozhatja őket.
  resetBackup: Előbb mentést készítek
  resetConfirm: Nullázás
  resetDone: A statisztika nullázva.
  pageTitle: Mentés és visszaállítás
  pageText: A visszaállításhoz nyomja meg a „Fájl kiválasztása” gombot, és válassza ki a mentést. Mielőtt bármi változna, látja, mit ad hozzá.
  saving: A mentés a böngésző letöltései közé került. Ha megkérdezi, hová mentse, válaszoljon, mielőtt bezárja ezt a lapot.
  importedAsks: 'A mentés betöltve. Két játszma vár az asztalon: ott válassza ki, melyik maradjon.'
  eraseDone: A statisztika nullázva, az előzmények törölve.
  addLadder: Játszmák a létrán

popup:
  continue: Folytatás
  progress: '{count, plural, one {# lépés} other {# lépés}} · {time}'
  untouched: Kezdheti
  finished: Megnyerve
  practice: Gyakorlás
  choice: Két játszma közül kell választania

settings:
  language: Nyelv
  browserLanguage: Automatikus ({name})
  theme: Téma
  system: Rendszer
  light: Világos
  dark: Sötét
  table: Asztal
  felt: Posztó
  ocean: Óceán
  plum: Szilva
  clay: Agyag
  slate: Pala
  speed: Animáció
  'off': Nincs
  slow: Lassú
  normal: Normál
  fast: Gyors
  fourColour: Négyszínű pakli
  leftHanded: Balkezes elrendezés
  ease: Szem és kéz
  largePrint: Nagy betűk
  clickToPlace: Felvétel és lerakás kattintással
  play: Játék
  autoplay: Automatikus gyűjtőbe rakás
  hideTimer: Idő elrejtése
  sounds: Halk hangok
  liveVerdict: Jelezze, hogy nyerhető-e még
  shortcuts: Egygombos parancsok
  badge: Nyerő sorozat az eszköztár ikonján
  cover: Játék eltakarása új lapokon
  coverFooter: A Chrome új lapjának alsó sávja letakarva is kiírja a játék nevét. A sáv elrejtéséhez kattintson rá jobb gombbal.
  newTab: Új lap
  opensWith: Az új lapon ez nyílik meg
  game: Játszmám
  daily: Mai leosztás
  puzzle: Feladvány
  start: Óra és linkek
  clock: Óra
  auto: Auto
  hours12: 12 órás
  hours24: 24 órás
  links: Linkek, könyvjelzők és keresés
  look: Megjelenés
  streaks: Sorozatok
  data: Játszmák megőrzése

photo:
  title: Saját fénykép
  choose: Fénykép kiválasztása
  change: Csere
  working: Előkészítés…
  remove: Eltávolítás
  onTable: A kártyák mögött is
  help: Az óra mögött látszik, és ezen az eszközön marad. Legfeljebb {megabytes, number} MB és {megapixels, plural, one {# megapixel} other {# megapixel}}.

photoProblem:
  empty: Ez a fájl üres.
  tooManyBytes: Ez a fájl túl nagy. A határ {megabytes, number} MB.
  tooManyPixels: Ez a kép túl nagy. A határ {megapixels, plural, one {# megapixel} other {# megapixel}}.
  notPicture: Ez a fájl nem olyan kép, amelyet a böngésző olvasni tud. Válasszon JPEG, PNG, WebP vagy AVIF képet.
  heic: Ez a fénykép HEIC formátumú, amelyet a böngésző nem tud olvasni. Előbb mentse JPEG formátumban.
  damaged: A böngésző nem tudta beolvasni a képet. A fájl sérült vagy hiányos lehet.
  notSaved: A böngésző nem tudta eltárolni a fényképet. Lehet, hogy megtelt a lemez.

stall:
  text: Ez a játszma már napok óta vár.
  ask: Megnyerhető még?

links:
  title: Linkek
  andSearch: Linkek és keresés
  addYours: Saját linkek hozzáadása
  edit: Linkek szerkesztése
  more: További linkek
  all: Összes
  none: Legyenek egy kattintásra a naponta megnyitott oldalai.
  address: Cím
  name: Név (nem kötelező)
  add: Hozzáadás
  save: Mentés
  undo: Visszavonás
  change: '{name} szerkesztése'
  remove: '{name} eltávolítása'
  move: '{name} áthelyezése'
  moveHelp: Az átrendezéshez húzza a fogantyút, vagy nyomja rajta a nyilakat.
  added: 'Hozzáadva: {name}.'
  addedSeveral: 'Hozzáadott linkek: {total, number}.'
  saved: 'Mentve: {name}.'
  removed: 'Eltávolítva: {name}.'
  moved: '{name} új helye: {place}., összesen {total}.'
  options: Az új lapokon
  showLinks: Linkek megjelenítése
  topSites: Leglátogatottabb
  showTopSites: Leglátogatottabb oldalak
  showIcons: Oldalikonok a böngészőből
  showSearch: Keresőmező
  symbol: Betűk vagy emodzsi
  dropHelp: Címek listáját is beillesztheti, vagy az oldalra húzhat egy linket.
  leftOut: 'Nem került fel: {total, number}.'
  offerIcons: Megjelenjen az oldalak saját ikonja? A látogatott oldalaké már megvan a böngészőben, így semmit sem kell letölteni.
  useIcons: Legyenek ikonok
  keepLetters: Maradjanak a betűk
  privacy: Linkjei szinkronizálódnak. A könyvjelzők, a leglátogatottabb oldalak és az ikonok ebben a böngészőben maradnak, amely előbb engedélyt kér.
  denied: A böngésző nem adott engedélyt.
  hide: '{name} elrejtése'
  unhide: Elrejtett oldalak visszahozása
  search: Keresés
  browserTab: A böngésző új lapja

linkRefusal:
  empty: 'Írjon be egy címet, például: example.com.'
  scheme: Csak http- és https-cím lehet link.
  malformed: 'Ez nem webcím. A webcím ilyen: example.com vagy https://example.com/page.'
  noEnding: 'A címnek nincs végződése. Pótolja, például: example.com. Saját hálózatán lévő gépnél így kezdje: http://.'
  several: Ide egy címet írjon. Többet a fenti űrlapon adhat hozzá.
  password: Hagyja ki a címből a felhasználónevet és a jelszót, mert a linkek szinkronizálódnak, és a mentésekbe is bekerülnek.
  tooLong: A cím legfeljebb {length, plural, one {# karakter} other {# karakter}} lehet.
  duplicate: Erre a címre már van linkje.
  tooMany: '{total, plural, one {# linknek} other {# linknek}} van hely. Előbb távolítson el egyet.'
  noRoom: A címei együtt túl hosszúak lennének a szinkronizáláshoz. Rövidítsen le vagy távolítson el egy hosszút.
  symbol: Egy csempére két betű vagy egy emodzsi fér.
  longList: Ez a szöveg túl hosszú. A lista legfeljebb {length, plural, one {# karakter} other {# karakter}} lehet.

bookmarks:
  title: Könyvjelzők
  bar: Könyvjelzősáv
  choose: Megjelenő mappa
  more: Több
  unnamed: Névtelen mappa
  leave: 'Vissza innen: {name}'
  empty: Ebben a mappában nincs weboldal.
  gone: A választott mappa már nincs meg, ezért a könyvjelzősáv látszik.
  leftOut: 'A könyvjelzőket csak olvassuk, sosem módosítjuk. Csak weboldalak látszanak: kisalkalmazások, fájlok és böngészőoldalak nem.'

keys:
  title: Billentyűk
  cards: Kártyák
  game: Játék
  arrows: Mozgás a kártyák között
  enter: A kártya kijátszása
  space: Kártya felvétele vagy lerakása
  escape: Visszatétel
  columns: Kijátszás oszlopból, vagy lerakás oda
  cells: Kijátszás cellából, vagy lerakás oda
  toCell: A kártya cellába tétele
  needed: A gyűjtőkbe következő kártyák mutatása
  cover: A játék eltakarása vagy felfedése az új lapokon
  list: A billentyűk listája
  nameEnter: Enter
  nameSpace: Szóköz
  nameEscape: Esc
  nameShift: Shift
  nameControl: Ctrl
  layout: A számbillentyűk a helyük szerint működnek, a billentyűzet kiosztásától függetlenül.

guide:
  dealTitle: A leosztás
  dealText: Mind az 52 kártya színével felfelé fekszik. Nyolc oszlopban hat-hat van, az utolsó négy pedig a nyolc cella közül négyben kezd. Semmi sincs rejtve, így előre gondolkodva szinte minden leosztás megnyerhető.
  goalTitle: A cél
  goalText: Rakja ki a négy gyűjtőt színenként, ásztól királyig. A gyűjtőbe rakás nem számít lépésnek. Minden más lépés egyet ér, a minimum pedig a legkevesebb, amellyel a leosztás megnyerhető.
  buildTitle: Színre szín, lefelé
  buildText: A kártya csak a saját színének eggyel nagyobb kártyájára tehető, például kőr a kőrre.
  cellTitle: Cellák és üres oszlopok
  cellText: Egy cellába egy tetszőleges kártya fér. Üres oszlopba csak király vagy királlyal kezdődő sor kerülhet.
  runTitle: Sor mozgatása
  runText: A sor egyben mozgatható, ha legfeljebb eggyel több kártyából áll, mint ahány üres cella van. Két üres cellával három kártya vihető. Az üres oszlopok nem számítanak.
  freecellTitle: Ha ismeri a FreeCellt
  freecellText: Négy helyett nyolc cellája van, de a felük kezdetben foglalt. Azonos színre kell rakni, nem pirosat és feketét váltogatva, üres oszlopba pedig csak király kerülhet.
  strategyTitle: Stratégia
  strategyAces: Ássa ki az ászokat. Azokkal az oszlopokkal kezdje, ahol a kis kártyák a legkevésbé mélyen vannak.
  strategyRuns: Építsen sorokat. A saját színére tett kártyának nem kell cella.
  strategyCells: Tartsa szabadon a cellákat. Mielőtt egyet elfoglal, gondolja végig, hogyan jut ki onnan a kártya.
  strategyColumns: Ne hajszolja az üres oszlopokat. Mozdítható király nélkül semmit sem érnek.
