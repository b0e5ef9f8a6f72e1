language:
  name: Română
  direction: ltr
  digits: latn
  serves: []
  folders: [ro]
  truthWords: [true, false]

extension:
  name: Eight Off – Filă nouă
  description: Pasiența Eight Off în fiecare filă nouă, cu jocul zilei, indicii care duc la victorie și serii care te urmează.

listing:
  purpose: 'Pagina Filă nouă: pasiența Eight Off, cu linkurile tale alături.'
  description: |
    Deschizi o filă nouă și partida ta de Eight Off e acolo, așa cum ai lăsat-o, cu linkurile tale alături. Faci o mutare sau două, apoi îți vezi de zi.

    Eight Off e rudă cu FreeCell: toate cărțile cu fața în sus, opt celule și coloane clădite pe aceeași culoare. Îl înveți într-o lecție de două minute.

    - Orice joc la întâmplare poate fi câștigat, iar jocul zilei are seria lui.
    - Analizează orice partidă încheiată: vezi cât a costat fiecare mutare și reia de acolo.
    - Probleme scurte, indicii cu explicații și istoricul tuturor partidelor.
    - Pentru o miză mai mare, o scară cu tot mai puține celule și maratoane de probleme tot mai grele.
    - Marcajele și fotografia ta, scris mare și treizeci de limbi.
    - O tastă transformă pagina într-o pagină de pornire simplă, cu ora și linkurile tale.
    - Progresul te urmează prin sincronizarea browserului, iar între Chrome și Firefox, cu un cod sau prin dosarul tău WebDAV.

    Fără reclame, fără cont, fără urmărire. Merge și fără internet.

glossary:
  # Card terms checked against Aisleriot, KPatience and ReactOS Spider.
  solitaire: pasiență
  deal: joc
  game: partidă
  move: mutare
  suit: culoare
  column: coloană
  cell: celulă
  foundation: fundație
  run: secvență
  par: par
  daily: jocul zilei
  streak: serie
  hint: indiciu
  review: analiză
  puzzle: problemă
  ladder: scară
  rung: treaptă

page:
  title: Eight Off
  blankTitle: Filă nouă
  uncover: Înapoi
  close: Închide
  cancel: Renunță
  dismiss: Închide
  copied: Copiat
  copyFailed: Nu s-a putut copia
  play: Joacă Eight Off

rank:
  ace: '{form, select, the {asul} other {As}}'
  two: '{form, select, the {doiul} other {Doi}}'
  three: '{form, select, the {treiul} other {Trei}}'
  four: '{form, select, the {patrul} other {Patru}}'
  five: '{form, select, the {cinciul} other {Cinci}}'
  six: '{form, select, the {șasele} other {Șase}}'
  seven: '{form, select, the {șaptele} other {Șapte}}'
  eight: '{form, select, the {optul} other {Opt}}'
  nine: '{form, select, the {nouarul} other {Nouă}}'
  ten: '{form, select, the {zecele} other {Zece}}'
  jack: '{form, select, the {valetul} other {Valet}}'
  queen: '{form, select, the {dama} other {Damă}}'
  king: '{form, select, the {popa} other {Popă}}'

suit:
  clubs: treflă
  diamonds: caro
  hearts: cupă
  spades: pică

board:
  label: Masa de Eight Off
  keysHelp: Săgețile trec de la o carte la alta, Enter o joacă, iar Spațiu o ridică.
  keysList: Apasă semnul întrebării pentru toate tastele.
  card: '{rank} de {suit}'
  column: '{form, select, to {pe coloana} other {coloana}} {number}'
  cell: '{form, select, to {în celula} other {celula}} {number}'
  foundation: '{form, select, to {pe fundația} other {fundația}} de {suit}'
  cardAt: '{card}, {pile}'
  cardUnder: '{card}, {pile}, sub {count, plural, one {# carte} few {# cărți} other {# de cărți}}'
  emptyPile: '{pile}, goală'

say:
  move: '{card} {pile_to}.'
  autoplay: Încă {count, plural, one {# carte a urcat pe fundație} few {# cărți au urcat pe fundații} other {# de cărți au urcat pe fundații}}.
  undo: Mutare anulată.
  redo: Mutare refăcută.
  restart: Din nou la începutul jocului.
  deal: Pe masă e jocul {deal}.
  pickedUp: Ai ridicat {card_the}. Alege un teanc, apoi apasă Spațiu.
  chosen: Ai ridicat {card_the}. Alege unde merge.
  putBack: Carte pusă la loc.
  needed: 'Acum e nevoie de: {cards}.'
  won: Ai câștigat în {count, plural, one {# mutare} few {# mutări} other {# de mutări}}.

refusal:
  onFoundation: O carte rămâne pe fundație, dacă nu anulezi mutarea.
  buried: Cartea e acoperită. Doar o secvență de aceeași culoare se mută laolaltă.
  samePile: Cartea e deja acolo.
  cellTaken: Într-o celulă încape o singură carte.
  oneCardOnly: Acolo merge doar câte o carte.
  kingOnly: Pe o coloană goală merge doar un popă, singur sau cu secvența lui.
  wrongSuit: Fundația aceea e pentru altă culoare.
  aceOnTop: Peste un as nu se poate pune nimic.
  cellsFull: Cartea nu are unde să meargă și toate celulele sunt pline.
  nowhere: Încă nu ai unde s-o pui.
  foundationNeeds: Pe fundația aceea urmează {card_the}.
  columnNeeds: Coloanele coboară pe aceeași culoare, deci acolo merge doar {card_the}.
  tooLong: Ca să muți {cards, plural, one {# carte} few {# cărți} other {# de cărți}} ai nevoie de {count, plural, one {# celulă liberă} few {# celule libere} other {# de celule libere}}; ai {empty, number}.

notice:
  stuck: Nu mai există nicio mutare.
  stale: Partida a continuat în altă parte, deci ultima ta mutare nu s-a făcut. Aceasta e poziția la zi.
  hint: 'Indiciu: {card_the} {pile_to}. {reason} Apasă iar Indiciu ca să muți.'
  lost: Această poziție nu poate fi câștigată.
  noHint: Calculatorul nu are un răspuns pentru această poziție.
  rewound: 'Mutarea {number} a costat partida: {card_the} {pile_to}. De aici încă se poate câștiga.'
  unwinnableDeal: Acest joc nu poate fi câștigat. Dacă îl lași, nu e înfrângere.
  practice: 'Antrenament: reluarea nu contează ca partidă și nici la serie.'
  gaveUp: Joc nou. Vrei să vezi unde ai greșit în cel dinainte?
  restarted: Din nou la început. „Refă” îți aduce mutările înapoi.
  alreadyWon: Victoria rămâne. Orice mutare nouă e antrenament.
  makingPuzzle: Se pregătește problema…
  winnable: Partida încă poate fi câștigată.
  unfinishedDaily: Nu ai terminat acest joc al zilei. Apasă Jocul zilei pentru cel de azi.
  confirmCell: Carte ridicată. Alege o celulă liberă sau din nou cartea, ca s-o pui la loc.
  confirmLast: Ai rămâne fără mutări. Ca să muți totuși, alege locul marcat.
  noDeal: Cărțile nu au putut fi împărțite. Încearcă din nou.
  badDate: Data din acest link nu este validă.

verdict:
  winnable: Are soluție
  unwinnable: Fără soluție
  unknown: Nu se știe

problem:
  failed: Browserul nu a putut salva ultima schimbare. Jocul continuă și se reîncearcă la mutarea următoare.
  corrupt: Partida salvată nu a putut fi citită. A fost pusă deoparte, iar acesta e un joc nou. Dacă există o copie sincronizată, partida va reveni.
  newer: O versiune mai nouă a extensiei a salvat date aici. Ele rămân neatinse, deci schimbările tale nu se salvează până nu actualizezi.

tip:
  focus: 'Apasă Esc sau dă clic pe masă ca să ieși din bara de adrese și să folosești tastele (lista: ?).'
  needed: Dă clic pe o fundație ca să vezi unde e cartea următoare. Te-ai blocat? Indiciu știe cum se câștigă.
  next: Înainte
  done: Am înțeles
  goal: Du toate cărțile pe cele patru fundații, pe culori, de la as la popă. Dă clic pe o carte sau trage-o.
  lesson: Învață în 2 minute

action:
  toolbar: Comenzile jocului
  undo: Anulează
  redo: Refă
  hint: Indiciu
  restart: Reîncepe
  newGame: Joc nou
  daily: Jocul zilei
  statistics: Statistici
  guide: Reguli
  settings: Setări
  finish: Termină
  rewind: Înapoi la ultima poziție cu soluție
  withKey: '{action} ({key})'
  puzzle: Problemă
  review: Analiză

figure:
  moves: Mutări
  par: Par
  bestFound: Minim
  time: Timp
  streak: Serie

level:
  any: Oricare
  easy: Ușor
  medium: Mediu
  hard: Greu

deal:
  number: Jocul {deal}
  daily: Jocul zilei, {date}
  title: Alege un joc
  current: Pe masă
  copy: Copiază numărul
  field: Numărul sau numele jocului
  fieldHelp: Orice cuvinte pot numi un joc, același pentru toată lumea.
  play: Joacă
  level: Nivelul jocurilor la întâmplare
  random: Joc la întâmplare
  empty: Scrie numărul sau numele unui joc.
  range: Numărul unui joc e un număr întreg de la 1 la {max, number}.
  tooLong: Numele unui joc poate avea cel mult {max, plural, one {# caracter} few {# caractere} other {# de caractere}}.
  readsName: Acesta e citit ca nume, nu ca număr. Un nume le dă tuturor același joc.

leave:
  title: Lași această partidă?
  unseen: Este vorba de partida ta ({deal}), nu de cea pe care o vezi acum.
  loss: Va conta ca înfrângere.
  streak: Va conta ca înfrângere și îți va încheia seria de {count, plural, one {# victorie} few {# victorii} other {# de victorii}}.
  unwinnable: Acest joc nu poate fi câștigat, deci dacă îl lași nu e înfrângere.
  daily: Nu ai terminat jocul zilei de {date}. Dacă deschizi jocul altei zile, mutările făcute se pierd.
  restartTitle: Reîncepi acest joc?
  restart: Îl joci deja. Reînceperea nu e înfrângere, iar „Refă” îți aduce mutările înapoi.
  stay: Joc mai departe
  confirm: Las partida

offer:
  regular: Ai jucat și pe alt dispozitiv. Ce partidă vrei să păstrezi?
  daily: Ai jucat jocul zilei și pe alt dispozitiv. Ce partidă vrei să păstrezi?
  mine: Pe cea de aici
  theirs: Pe cealaltă
  summary: '{deal}, {count, plural, one {# mutare} few {# mutări} other {# de mutări}}'

win:
  title: Ai câștigat
  titleAtPar: O partidă perfectă
  titleDaily: Jocul zilei e rezolvat
  atPar: Nu există victorie mai scurtă.
  overPar: '{count, plural, one {# mutare} few {# mutări} other {# de mutări}} peste par.'
  overBest: Cu {count, plural, one {# mutare} few {# mutări} other {# de mutări}} mai mult decât cea mai bună soluție găsită.
  atBest: Calculatorul nu a găsit nimic mai scurt.
  helped: Victorie cu ajutor, deci fără record.
  late: Rezolvat cu întârziere, deci nu contează la serie.
  replay: Rejoacă acest joc
  watch: Vezi soluția
  copy: Copiază rezultatul
  today: Jocul de azi
  back: La partida mea
  result: 'Eight Off, jocul zilei de {date}: {moves} în {time}'
  resultMoves: '{count, plural, one {# mutare} few {# mutări} other {# de mutări}}'
  resultPar: '{moves} (par {par})'
  resultBest: '{moves} (minim găsit: {par})'
  titlePractice: Victorie la antrenament
  reopened: Statisticile au fost șterse, deci această zi e deschisă. Rejucarea contează.
  pin: Fixează Eight Off din meniul de extensii al browserului și ai seriile la un clic distanță.

aid:
  used: Ai jucat cu {aids}.
  result: '{result}, cu {aids}'
  column: Jucată cu
  none: nimic
  hint: ajutor
  undo: mutări anulate
  verdict: semnul „Are soluție”

honour:
  first: Prima ta victorie
  time: 'Record nou: cel mai bun timp'
  moves: 'Record nou: cele mai puține mutări'
  longest: 'Record nou: cea mai lungă serie'
  wins: '{count, plural, one {# victorie} few {# victorii} other {# de victorii}} la rând'
  days: Serie de {count, plural, one {# zi} few {# zile} other {# de zile}}

watch:
  label: Soluția la par
  progress: Mutarea {number} din {total}
  previous: Mutarea anterioară
  next: Mutarea următoare
  play: Redă
  pause: Pauză
  stop: Oprește redarea

explain:
  par: „Par” e numărul minim de mutări pentru victorie. Mutările pe fundație nu se numără.
  cell: O carte, oricare
  needed: Urmează
  marked: Pe fundații urmează cărțile marcate.

side:
  cell: Celulă
  again: Încearcă iar

lesson:
  title: Lecție
  start: Urmează lecția de două minute
  step: Pasul {number} din {total}
  skip: Sari peste lecție
  keys: 'De la tastatură: săgețile trec de la o carte la alta, iar Enter o joacă.'
  stray: E voie, dar deocamdată urmează săgeata.
  foundationTitle: Fundațiile
  foundationText: Câștigi când toate cărțile sunt pe cele patru fundații. Fiecare primește o culoare (treflă, caro, cupă sau pică), de la as la popă.
  foundationTask: Dă clic pe asul de pică sau trage-l pe fundația lui.
  pickTask: Dă clic pe asul de pică, apoi pe fundația lui.
  cellTitle: Celulele
  cellText: În fiecare dintre cele opt celule încape o carte, oricare. Folosește-le ca să ajungi la cărțile de care ai nevoie.
  cellTask: Nouarul de cupă acoperă un as. Mută-l într-o celulă.
  buildTitle: În jos, pe aceeași culoare
  buildText: 'Pe coloane, o carte merge doar peste cea imediat mai mare de aceeași culoare: cupă pe cupă, pică pe pică. Așa cruți o celulă.'
  buildTask: Pune șaptele de cupă peste optul de cupă.
  kingTitle: Popii
  kingText: Cărțile eliberate au urcat și o coloană e goală. Doar un popă o poate ocupa.
  kingTask: Mută popa de pică pe coloana goală.
  runTitle: Secvențele
  runText: Cărțile în ordine de aceeași culoare se mută împreună, dintr-o mutare. Poți muta cu o carte mai mult decât ai celule libere.
  runTask: Pune dama de pică peste popă. Valetul și zecele vin cu ea.
  parTitle: Par
  parText: „Par” e numărul minim de mutări pentru victorie. Mutările pe fundație nu se numără, iar Anulează și Indiciu sunt mereu la îndemână.
  parTask: 'Acum e rândul tău: eliberează treiurile și câștigă în două mutări.'
  doneTitle: Acum știi jocul
  doneText: Acestea sunt toate regulile. Jocul tău te așteaptă, iar fiecare filă nouă continuă de unde ai rămas.
  play: Joacă

review:
  working: Se verifică mutările
  overPar: '{count, plural, one {# mutare} few {# mutări} other {# de mutări}} peste par'
  lostAt: Pierdută la mutarea {number}
  winnable: Încă se putea câștiga
  unwinnable: Acest joc nu poate fi câștigat
  unfinished: Calculatorul nu a putut termina
  moves: Mutările partidei
  graph: Mutări irosite
  move: Mutarea {number}
  end: Sfârșit
  best: Mutare optimă
  wasted: A irosit {count, plural, one {# mutare} few {# mutări} other {# de mutări}}
  lost: A pierdut partida
  afterLoss: Deja pierdută
  unknown: Încă nu se știe
  unproven: '{verdict} (nedovedit)'
  played: Ai jucat
  better: Mai bine
  wayOn: Continuarea
  watch: Vezi cea mai bună soluție de aici
  nextMistake: Greșeala următoare
  retry: Reia de aici
  back: Înapoi la analiză
  resume: Continuă reluarea

takeaway:
  title: De reținut
  foundation: Mutarea {number} a pus {card_the} în altă parte, deși putea urca pe fundație.
  idle: Mutarea {number} doar a deplasat {card_the}, fără să deschidă ceva.
  missedBuild: Mutarea {number} a ocupat o celulă cu {card_the}, deși se putea pune o carte peste alta.
  emptyColumn: Mutarea {number} a golit o coloană fără un popă gata s-o ocupe.
  lastCell: Mutarea {number} a ocupat ultima celulă liberă cu {card_the}.
  buried: La mutarea {number}, {card_the} a blocat {needed_the}, care urma pe fundație.
  cell: Mutarea {number} a pus {card_the} într-o celulă.
  build: Mutarea {number} a pus {card_the} peste altă carte.
  king: Mutarea {number} a pus {card_the} pe o coloană goală.
  wasted: Asta a costat {count, plural, one {# mutare} few {# mutări} other {# de mutări}}; mai bine era {card_the} {pile_to}.
  lost: Asta a pierdut partida; cu {card_the} {pile_to} încă se putea câștiga.
  onCourse: Nicio mutare nu a fost irosită, iar cu încă {count, plural, one {# mutare} few {# mutări} other {# de mutări}} ai fi câștigat.
  flawless: 'Nicio mutare nu a fost irosită: nu există victorie mai scurtă.'
  unwinnable: Nicio mutare nu e de vină, căci acest joc nu poate fi câștigat.
  unproven: Calculatorul nu a putut dovedi că vreuna dintre mutări e greșită.

retry:
  title: Reluare de la mutarea {number}
  free: Reluarea nu contează, iar partida ta te așteaptă.
  wonAtPar: Victorie la par
  before: În partidă, de aici ai făcut {count, plural, one {# mutare} few {# mutări} other {# de mutări}}.
  saved: Cu {count, plural, one {# mutare} few {# mutări} other {# de mutări}} mai puțin decât în partidă.
  rescued: Ai câștigat o partidă care îți scăpase.

puzzle:
  number: Problema {number}
  winIn: Câștigă în {count, plural, one {# mutare} few {# mutări} other {# de mutări}}
  free: Mutările pe fundație nu se numără.
  right: Corect. Încă {count, plural, one {# mutare} few {# mutări} other {# de mutări}}.
  wasted: 'Nu aceasta: cere {count, plural, one {# mutare} few {# mutări} other {# de mutări}} în plus.'
  lost: 'Nu aceasta: pierde partida.'
  takeBack: Ia mutarea înapoi
  solved: Rezolvată
  count: Probleme rezolvate
  next: Problema următoare
  own: Din partidele tale ({count, number})
  ownTitle: Jocul tău {deal}, mutarea {number}
  ownTask: Găsește o mutare optimă
  ownText: Aici ai greșit odată. O singură mutare o rezolvă.
  helped: Rezolvată cu un indiciu, deci nu contează.
  later: Va reveni mai târziu, pentru o nouă primă încercare.

run:
  rules: Fiecare problemă e mai grea decât cea dinainte. Nu ai indicii, nu poți anula, iar trei ratări încheie maratonul.
  missed: Ratată
  wrong: După acea mutare, ținta nu mai putea fi atinsă.
  over: Maratonul s-a încheiat
  record: E cel mai bun maraton al tău.
  solved: Rezolvate
  misses: Ratări
  best: Record
  hardness: Dificultate
  answer: Vezi soluția
  again: Maraton nou

ladder:
  title: Scara
  rung: Treapta
  onRung: Treapta {number}
  game: Scara, treapta {number}
  cells: '{count, plural, one {# celulă} few {# celule} other {# de celule}}'
  rules: Fără anulări și fără indicii. Orice joc poate fi câștigat, iar o înfrângere te coboară o treaptă.
  toClimb: Încă {count, plural, one {# victorie} few {# victorii la rând} other {# de victorii la rând}} și urci o treaptă.
  top: Aceasta e treapta de sus. Victoriile la rând se numără în continuare.
  won: Ai câștigat. {onward}
  climbed: Urci pe treapta {number}, cu o celulă mai puțin.
  lost: Ai pierdut. Ești pe treapta {number}. Analiza arată cum se putea câștiga.
  fell: Ai pierdut. Cobori pe treapta {number}. Analiza arată cum se putea câștiga.
  contested: Acest joc a fost jucat în două browsere. Contează mutările făcute primele, deci se continuă de aici.
  run: Victorii la rând
  bestRun: Record
  giveUp: Abandonează
  giveUpTitle: Abandonezi partida?
  giveUpText: Va conta ca înfrângere și cobori pe treapta {number}.
  next: Jocul următor

modes:
  title: Alte moduri de joc
  ladderText: Mai puține celule, fără anulări
  run: Maraton de probleme
  runText: Până la trei ratări

share:
  action: Distribuie
  hint: Copiază scorul tău și o provocare, fără să dezvăluie nimic
  result: 'Eight Off: {moves} în {time}'
  challenge: Reușești în mai puțin de {count, plural, one {# mutare} few {# mutări} other {# de mutări}}?
  toBeat: 'De întrecut: {count, plural, one {# mutare} few {# mutări} other {# de mutări}}'
  beaten: Ai întrecut scorul de {count, plural, one {# mutare} few {# mutări} other {# de mutări}}.
  matched: Ai egalat scorul de {count, plural, one {# mutare} few {# mutări} other {# de mutări}}.
  best: 'Recordul tău la acest joc: {count, plural, one {# mutare} few {# mutări} other {# de mutări}}'
  neverWon: Ai mai jucat acest joc, fără să câștigi.
  challengeAtPar: Reușești și tu în {count, plural, one {# mutare} few {# mutări} other {# de mutări}}?
  toMatch: 'De egalat: {count, plural, one {# mutare} few {# mutări} other {# de mutări}}'
  helped: Ai ajuns la {count, plural, one {# mutare} few {# mutări} other {# de mutări}} cu ajutor, deci nu contează.

history:
  title: Istoric
  open: Istoric și evoluție
  games: Partide
  count: '{count, plural, one {# partidă} few {# partide} other {# de partide}}'
  reading: Se citesc partidele mai vechi…
  date: Data
  deal: Joc
  name: Nume
  level: Nivel
  result: Rezultat
  overPar: Peste par
  seconds: Secunde
  actions: Acțiuni
  all: Toate
  kind: Felul partidei
  regular: Obișnuită
  review: Analiză
  replay: Rejoacă
  noMoves: Mutări nepăstrate
  noMatch: Nicio partidă nu se potrivește cu filtrele.
  notKept: Partida nu e în istoricul acestui browser.
  unreadable: Unele partide nu au putut fi citite și au fost omise.
  export: Exportă CSV
  separator: Separator
  comma: cu virgulă
  semicolon: cu punct și virgulă
  separatorHelp: Dacă foaia de calcul arată totul într-o coloană, alege-l pe celălalt.
  trends: Evoluție
  overall: În total
  byLevel: Pe niveluri
  table: Tabel
  hour: Pe ore
  day: Pe zile
  week: Pe săptămâni
  month: Pe luni
  year: Pe ani
  winRateNote: Partide obișnuite
  overParNote: Victorii obișnuite fără ajutor
  trend: '{series}: de la {first} ({from}) la {last} ({to}).'
  noTrend: Încă nu sunt astfel de partide.
  emptyText: Fiecare partidă câștigată sau lăsată va apărea aici, gata de analiză.

mistakes:
  title: Greșeli costisitoare
  reviewed: 'Ultimele partide analizate: {count, number}'
  lost: A costat {count, plural, one {# partidă} few {# partide} other {# de partide}}
  puzzles: Probleme ({count, number})
  later: Altele mai târziu
  foundation: O mutare pe fundație ratată
  idle: O mutare care nu a deschis nimic
  missedBuild: O celulă în loc de secvență
  emptyColumn: O coloană golită fără popă
  lastCell: Ultima celulă ocupată
  buried: O carte necesară acoperită
  cell: Cartea greșită într-o celulă
  build: Secvența greșită
  king: Mutarea greșită a unui popă

reason:
  foundation: Mutarea pe fundație nu se numără și e mereu sigură.
  free: Eliberează {card_the}, care urcă imediat.
  dig: Face drum spre {card_the}, care urcă în {moves, plural, one {# mutare} few {# mutări} other {# de mutări}}.
  landing: Vei putea pune {card_the} peste {onto_the} în {moves, plural, one {# mutare} few {# mutări} other {# de mutări}}.
  column: Golește o coloană pentru {card_the} în {moves, plural, one {# mutare} few {# mutări} other {# de mutări}}.
  cell: Eliberează o celulă în drum spre {card_the}, care urcă în {moves, plural, one {# mutare} few {# mutări} other {# de mutări}}.
  win: Duce la victorie în {count, plural, one {# mutare} few {# mutări} other {# de mutări}}.

stats:
  played: Jucate
  won: Câștigate
  winRate: '% victorii'
  streak: Serie de victorii
  bestStreak: Serie record
  bestTime: Timp record
  averageTime: Timp mediu
  fewestMoves: Minim de mutări
  winsAtPar: Victorii la par
  overPar: Media peste par
  dailyStreak: Serie zilnică
  bestDailyStreak: Record de zile
  recentSummary: 'Partide recente, câștigate: {won, number}, pierdute: {lost, number}'
  resultWon: Victorie
  resultHelped: Victorie cu ajutor
  resultLost: Înfrângere
  emptyTitle: Încă nicio partidă încheiată
  emptyText: Deschide o filă nouă și fă câteva mutări. Aici se vor aduna victoriile și seriile tale.
  onlyDailies: Aceste cifre sunt pentru partidele obișnuite. Jocurile zilei sunt în calendar.
  unreadable: Browserul nu a putut citi statisticile.
  corrupt: Unele rezultate salvate nu au putut fi citite. Sunt păstrate, iar o copie de rezervă sau sincronizarea le poate reface.
  newer: Rezultatele au fost salvate de o versiune mai nouă a extensiei. Actualizeaz-o ca să le vezi.
  tabResults: Rezultate
  tabDaily: Jocul zilei
  tabBackup: Copie
  whatCounts: Victoriile cu ajutor intră în timpul mediu, dar nu și la timpul record, minimul de mutări sau par.
  unhelpedStreak: Serie fără ajutor
  bestUnhelpedStreak: Record fără ajutor

calendar:
  previous: Luna anterioară
  next: Luna următoare
  todayDone: Jocul de azi e rezolvat.
  todayOpen: Jocul de azi te așteaptă.
  play: Joacă-l
  solved: Rezolvat
  late: Rezolvat târziu
  day: '{date}: {state}'

rest:
  title: Zile de odihnă
  help: Nu întrerup seria zilnică și contează dacă rezolvi jocul.
  day: Zi de odihnă
  offer: Alege {days} pentru odihnă și seria ta zilnică revine la {count, number}.
  accept: Refă-mi seria
  decline: Nu, mulțumesc

sync:
  unavailable: Sincronizarea nu e disponibilă în acest browser. Partidele sunt salvate aici și se va reîncerca.
  quota: Spațiul de sincronizare al browserului e plin sau ocupat. Partidele sunt salvate aici și se va reîncerca.
  failed: Sincronizarea nu reușește. Partidele sunt salvate aici și se va reîncerca.
  newer: Alt dispozitiv are o versiune mai nouă. Actualizeaz-o pe aceasta ca să-i vezi toate partidele.

syncPage:
  title: Sincronizare
  browser: Sincronizarea browserului
  reaches: Dacă e pornită pentru extensii, duce statisticile, partidele, setările, linkurile și istoricul recent în {browser} de pe celelalte calculatoare ale tale.
  reachesNot: Nu ajunge la browsere de alt fel, iar această pagină nu poate vedea dacă e pornită.
  uninstall: Dezinstalarea îți șterge partidele de aici, iar în Chrome, de pe toate calculatoarele sincronizate. Salvează întâi o copie de rezervă sau pornește sincronizarea și păstrează codul.
  backup: Salvează o copie
  received: 'Ultima primire: {time}'
  nothingReceived: Încă nu s-a primit nimic
  devices: Browserele tale
  noDevices: Niciun alt browser nu a dat vreun semn.
  thisOne: Acest browser
  played: 'Ultima partidă: {time}'
  notPlayed: Încă nicio partidă
  rename: Redenumește {name}

join:
  title: Sunt partidele tale?
  games: 'Partide găsite: {games, number}'
  browsers: 'De la: {names}'
  text: Niciuna nu e în acest browser. Conectarea le unește definitiv cu partidele de aici. Dacă sunt ale altcuiva, renunță.
  confirm: Da, unește-le

syncCode:
  title: Aceeași partidă în toate browserele tale
  titleOn: Sincronizarea prin cod e pornită
  where: Partidele, linkurile și setările ajung pe câteva servere publice, criptate pe acest dispozitiv, ca nimeni de acolo să nu le poată citi. Ca orice site, acele servere îți văd adresa de rețea.
  first: 1. În primul browser, obține un cod
  make: Sincronizează-mi browserele
  second: 2. În fiecare dintre celelalte, introdu acel cod
  join: Conectează
  next: 'În celălalt browser, deschide această pagină și introdu acest cod:'
  copy: Copiază codul
  save: Salvează ca fișier
  fileText: Acesta e codul tău de sincronizare pentru Eight Off. Introdu-l în pagina Sincronizare din orice browser ca să-ți găsești partidele acolo.
  holder: 'Ține-l pentru tine: oricine are codul îți poate citi și schimba progresul. După o nouă instalare, îți aduce partidele înapoi.'
  show: Arată codul
  current: 'Servere verificate care au ultimele date ale acestui browser: {count, number} din {all, number}'
  sending: Încă se trimite. Un istoric lung pleacă puțin câte puțin, cât timp browserul e deschis.
  working: Se contactează serverele…
  change: Schimbă codul
  changeTitle: Schimbi codul?
  changeText: Un dispozitiv pierdut nu va mai primi nimic nou, iar serverelor li se cere să șteargă datele vechi. Partidele rămân aici. Toate celelalte browsere ale tale vor avea nevoie de noul cod.
  leave: Oprește sincronizarea
  leaveText: Totul rămâne în acest browser.
  noArchive: Serverele sunt ținute de voluntari și nu sunt o arhivă, așa că salvează din când în când o copie. Ele primesc partea cea mai nouă a istoricului, cel puțin {games, plural, one {# partidă} few {# partide} other {# de partide}}.
  toWebdav: Folosește WebDAV
  heard: 'Ultimul contact: {time}'

codeProblem:
  noCode: Introdu codul arătat de primul browser.
  shortCode: E prea scurt. Un cod are 32 de litere și cifre.
  mistyped: Codul are o greșeală sau nu e de sincronizare. Compară-l cu cel din primul browser.
  severalCodes: Textul conține mai multe coduri. Introdu-l doar pe cel dorit.
  longText: Textul e prea lung. Introdu doar codul.
  noData: Codul e corect, dar serverele nu au nimic pentru el. Deschide o filă nouă în browserul care l-a creat, așteaptă puțin și încearcă din nou.
  codeChanged: Codul a fost schimbat în alt browser. Introdu-l pe cel nou. Partidele tale sunt în siguranță aici.
  password: Codul salvat în acest browser e deteriorat. Introdu-l din nou. Partidele tale sunt în siguranță aici.
  permission: Permisiunea browserului de a trimite aceste date a fost refuzată sau retrasă. Acord-o pentru sincronizare.
  clock: Ceasul calculatorului e greșit, așa că serverele îi refuză datele. Potrivește data, ora și fusul orar și încearcă din nou.
  unreachable: Niciun server nu răspunde. Poate nu ai internet sau le blochează un firewall. Îți poți muta partidele cu o copie de rezervă sau prin WebDAV.
  refused: Niciun server nu primește acum datele acestui browser. Se va reîncerca. Îți poți muta partidele cu o copie de rezervă sau prin WebDAV.

relayList:
  title: Avansat
  help: Serverele (relee Nostr), câte unul pe fiecare rând. Browserele tale trebuie să aibă cel puțin unul în comun.
  save: Salvează lista
  reset: Înapoi la lista standard
  notRelay: „{word}” nu e adresa unui releu. Ar trebui să arate ca wss://relay.example.com.
  insecureRelay: „{word}” nu are conexiune criptată. Folosește o adresă care începe cu wss://.
  manyRelays: Lista poate avea cel mult {most, plural, one {# server} few {# servere} other {# de servere}}.

relayState:
  current: Are datele la zi
  waiting: Încă nu răspunde
  sending: Se trimite
  unreachable: Inaccesibil
  busy: Cere să aștepți
  clock: Spune că ora e greșită
  refused: Nu primește datele

webdav:
  title: Dosarul tău WebDAV
  intro: Un dosar de pe Nextcloud, NAS sau un serviciu WebDAV duce totul, chiar și întregul istoric, între Chrome, Edge și Firefox. Conectează-l o dată în fiecare.
  address: Adresa dosarului sau adresa Nextcloud
  user: Nume de utilizator
  password: Parolă de aplicație
  passwordStays: Parola se păstrează doar în acest browser.
  copies: Dacă ștergi istoricul, el dispare și din dosarul WebDAV. Dar un server ca Nextcloud ține copii în coșul de gunoi și în versiunile vechi ale fișierelor, până le ștergi de acolo.
  connect: Conectează
  working: Se contactează serverul…
  syncNow: Sincronizează acum
  disconnect: Deconectează
  allow: Permite accesul
  open: Deschide adresa
  reached: 'Ultimul contact: {time}'
  retry: 'Următoarea încercare: {time}'

webdavProblem:
  address: Aceasta nu e o adresă web. Ar trebui să arate ca https://cloud.example.com.
  insecure: Folosește o adresă https. Cu http, alții ți-ar putea citi parola.
  loginInAddress: Scoate numele de utilizator și parola din adresă și pune-le în câmpurile lor.
  userName: Numele de utilizator nu poate conține două puncte.
  permission: Permisiunea browserului de a contacta acest server a fost refuzată sau retrasă. Acord-o pentru sincronizare.
  password: Numele de utilizator sau parola sunt greșite. Nu se mai încearcă până nu le introduci din nou.
  loginKind: Serverul nu acceptă acest fel de autentificare (Basic). Folosește o parolă de aplicație sau activează-l acolo.
  unreadable: Serverul arată fișierele dosarului, dar nu îl lasă pe acest utilizator să le citească pe toate. Permite acolo descărcările.
  shares: La această adresă, care doar arată dosare, nu se poate salva nimic. Adaugă numele unuia în care poți scrie.
  payment: Furnizorul cere plata. Verifică dacă abonamentul include WebDAV și nu a expirat.
  downloadRedirect: Serverul trimite descărcările la alt server, de unde acest browser nu poate citi. Setează-l să livreze singur fișierele (opțiune numită adesea proxy).
  forbidden: Serverul îi refuză acestui utilizator accesul la dosar. Verifică adresa și drepturile.
  notWebdav: Aceasta e o pagină web, nu un dosar WebDAV. Caută adresa WebDAV în setările serverului.
  redirect: Serverul trimite la altă adresă. Conectează-te la aceea, dacă ai încredere în ea.
  certificateOrAway: Fie certificatul serverului nu e de încredere, fie serverul e inaccesibil. Deschide adresa și browserul îți va spune.
  unreachable: Serverul e inaccesibil. Verifică rețeaua și adresa.
  timeout: Serverul a întârziat prea mult cu răspunsul. Încearcă mai târziu.
  readOnly: Dosarul poate fi doar citit. Permite scrierea sau alege altul.
  full: Serverul e plin. Eliberează spațiu acolo.
  uploadLimit: Serverul refuză un fișier ca prea mare. Mărește-i limita de încărcare.
  hugeReply: Răspunsul serverului e prea mare. Alege alt dosar.
  busy: Serverul e ocupat și cere să aștepți. Încearcă mai târziu.
  serverError: Serverul anunță o eroare. Încearcă mai târziu.
  notKept: Serverul nu a păstrat un fișier așa cum a fost scris. Verifică-l sau alege alt dosar.

backup:
  exportText: O copie de rezervă duce rezultatele, partidele și setările în alt browser. Dezinstalarea îți șterge partidele de aici, iar în Chrome, de pe toate calculatoarele sincronizate. Salvează întâi o copie sau pornește sincronizarea și păstrează codul.
  saveFile: Salvează un fișier
  copyCode: Copiază un cod
  code: Codul copiei
  field: Lipește codul unei copii
  check: Verifică codul
  chooseFile: Alege un fișier
  previewTitle: 'Această copie va adăuga:'
  nothingNew: Copia nu conține nimic care să nu fie deja aici.
  addPlayed: Partide jucate
  addWon: Partide câștigate
  addDailies: Jocuri ale zilei rezolvate
  addGames: Partide în curs
  addSettings: Setări
  addHistory: Partide cu mutările lor
  addLinks: Linkuri
  addPuzzles: Probleme
  asks: Aici e deja o partidă în curs. La masă vei alege pe care o păstrezi.
  partial: O altă copie din acest text nu a putut fi citită și a fost omisă.
  resetHistory: Șterge și istoricul partidelor și al mutărilor
  import: Importă
  checking: Copia se verifică…
  importing: Se importă copia…
  imported: Copia a fost importată.
  empty: Nu e nimic de importat. Lipește un cod sau alege un fișier.
  tooLarge: E prea mare pentru o copie de rezervă. Limita e {size}.
  truncated: Copia e incompletă. Copiaz-o în întregime și încearcă din nou.
  damaged: Copia e deteriorată și nu poate fi citită.
  foreign: Aceasta nu e o copie de rezervă Eight Off.
  newer: Copia vine de la o versiune mai nouă. Actualizează întâi extensia.
  failed: Stocarea browserului a dat greș și nu s-a schimbat nimic.
  reset: Șterge statisticile
  resetTitle: Ștergi toate statisticile?
  resetText: Rezultatele, seriile, scara și jocurile zilei rezolvate revin la zero, și pe dispozitivele sincronizate. O copie de rezervă le poate aduce înapoi.
  resetBackup: Salvează întâi o copie
  resetConfirm: Șterge
  resetDone: Statisticile au fost șterse.
  pageTitle: Copie de rezervă și restaurare
  pageText: Pentru restaurare, apasă „Alege un fișier” și selectează copia. Vezi ce adaugă înainte să se schimbe ceva.
  saving: Copia e la descărcările browserului. Dacă te întreabă unde s-o salveze, răspunde înainte să închizi fila.
  importedAsks: 'Copia a fost importată. Pe masă așteaptă două partide: alege acolo pe care o păstrezi.'
  eraseDone: Statisticile și istoricul au fost șterse.
  addLadder: Partide pe scară

popup:
  continue: Continuă
  progress: '{count, plural, one {# mutare} few {# mutări} other {# de mutări}} · {time}'
  untouched: Gata de joc
  finished: Victorie
  practice: Antrenament
  choice: Două partide așteaptă să alegi

settings:
  language: Limbă
  browserLanguage: Automat ({name})
  theme: Temă
  system: Sistem
  light: Deschisă
  dark: Închisă
  table: Masă
  felt: Postav
  ocean: Ocean
  plum: Prună
  clay: Lut
  slate: Ardezie
  speed: Animație
  'off': Oprită
  slow: Lentă
  normal: Normală
  fast: Rapidă
  fourColour: Cărți în patru culori
  leftHanded: Așezare pentru stângaci
  ease: Ochi și mâini
  largePrint: Scris mare
  clickToPlace: Un clic ridică, un clic așază
  play: Joc
  autoplay: Mută automat cărțile pe fundații
  hideTimer: Ascunde cronometrul
  sounds: Sunete discrete
  liveVerdict: Arată dacă partida mai are soluție
  shortcuts: Scurtături cu o singură tastă
  badge: Arată seria de victorii pe pictogramă
  cover: Acoperă filele noi
  coverFooter: Bara din josul filei noi din Chrome arată numele jocului, chiar și acoperit. Ca s-o ascunzi, dă clic dreapta pe ea.
  newTab: Filă nouă
  opensWith: O filă nouă se deschide cu
  game: Partida mea
  daily: Jocul de azi
  puzzle: O problemă
  start: Ceas și linkuri
  clock: Ceas
  auto: Automat
  hours12: 12 ore
  hours24: 24 de ore
  links: Linkuri, marcaje și căutare
  look: Aspect
  streaks: Serii
  data: Păstrează-ți partidele

photo:
  title: Fotografia ta
  choose: Alege o fotografie
  change: Schimbă
  working: Se pregătește…
  remove: Elimină
  onTable: Și în spatele cărților
  help: Apare în spatele ceasului și rămâne pe acest dispozitiv. Până la {megabytes, number} MB și {megapixels, plural, one {# megapixel} few {# megapixeli} other {# de megapixeli}}.

photoProblem:
  empty: Fișierul e gol.
  tooManyBytes: Fișierul e prea mare. Limita e de {megabytes, number} MB.
  tooManyPixels: Imaginea e prea mare. Limita e de {megapixels, plural, one {# megapixel} few {# megapixeli} other {# de megapixeli}}.
  notPicture: Fișierul nu e o imagine pe care browserul o poate citi. Alege un JPEG, PNG, WebP sau AVIF.
  heic: Fotografia e în format HEIC, pe care browserul nu îl poate citi. Salveaz-o întâi ca JPEG.
  damaged: Browserul nu a putut citi imaginea. Fișierul poate fi deteriorat sau incomplet.
  notSaved: Browserul nu a putut salva fotografia. Poate discul e plin.

stall:
  text: Această partidă așteaptă de câteva zile.
  ask: Mai poate fi câștigată?

links:
  title: Linkuri
  andSearch: Linkuri și căutare
  addYours: Adaugă linkurile tale
  edit: Modifică linkurile
  more: Alte linkuri
  all: Arată tot
  none: Ține la un clic distanță site-urile pe care le deschizi zilnic.
  address: Adresă
  name: Nume (opțional)
  add: Adaugă
  save: Salvează
  undo: Anulează
  change: Modifică {name}
  remove: Elimină {name}
  move: Mută {name}
  moveHelp: Ca să schimbi ordinea, trage de un mâner sau apasă săgețile pe el.
  added: S-a adăugat {name}.
  addedSeveral: 'Linkuri adăugate: {total, number}.'
  saved: S-a salvat {name}.
  removed: S-a eliminat {name}.
  moved: '{name} e acum pe locul {place} din {total}.'
  options: În filele noi
  showLinks: Arată linkurile
  topSites: Cele mai vizitate
  showTopSites: Cele mai vizitate site-uri
  showIcons: Pictogramele site-urilor din browser
  showSearch: Casetă de căutare
  symbol: Litere sau emoji
  dropHelp: Poți și să lipești o listă de adrese sau să tragi un link pe pagină.
  leftOut: 'Neadăugate: {total, number}.'
  offerIcons: Vrei pictograma fiecărui site? Browserul le are pe ale site-urilor vizitate, deci nu se descarcă nimic.
  useIcons: Arată pictogramele
  keepLetters: Păstrează literele
  privacy: Linkurile se sincronizează. Marcajele, cele mai vizitate site-uri și pictogramele rămân în acest browser, care te întreabă întâi.
  denied: Browserul nu a dat permisiunea.
  hide: Ascunde {name}
  unhide: Arată iar site-urile ascunse
  search: Caută
  browserTab: Fila nouă a browserului

linkRefusal:
  empty: Scrie o adresă, de exemplu example.com.
  scheme: Doar adresele http și https pot fi linkuri.
  malformed: Aceasta nu e o adresă web. Una arată ca example.com sau https://example.com/pagina.
  noEnding: Adresa nu are terminație. Adaugă una, ca în example.com. Pentru un calculator din rețeaua ta, începe cu http://.
  several: Introdu aici o singură adresă. Pentru mai multe, folosește formularul de sus.
  password: Nu pune numele de utilizator și parola în adresă, căci linkurile se sincronizează și intră în copiile de rezervă.
  tooLong: O adresă poate avea cel mult {length, plural, one {# caracter} few {# caractere} other {# de caractere}}.
  duplicate: Ai deja un link la această adresă.
  tooMany: E loc pentru {total, plural, one {# link} few {# linkuri} other {# de linkuri}}. Elimină întâi unul.
  noRoom: Împreună, adresele ar fi prea lungi pentru sincronizare. Scurtează sau elimină una lungă.
  symbol: Pe o plăcuță încap două litere sau un emoji.
  longList: Textul e prea lung. O listă poate avea cel mult {length, plural, one {# caracter} few {# caractere} other {# de caractere}}.

bookmarks:
  title: Marcaje
  bar: Bara de marcaje
  choose: Dosarul de arătat
  more: Altele
  unnamed: Dosar fără nume
  leave: Înapoi din {name}
  empty: Nicio pagină web în acest dosar.
  gone: Dosarul ales nu mai există, așa că apare bara de marcaje.
  leftOut: 'Marcajele sunt doar citite, niciodată schimbate. Apar doar pagini web: fără scripturi, fișiere sau pagini ale browserului.'

keys:
  title: Taste
  cards: Cărți
  game: Partidă
  arrows: Treci de la o carte la alta
  enter: Joacă cartea
  space: Ridică sau așază o carte
  escape: Pune-o la loc
  columns: Joacă de pe o coloană sau așază pe ea
  cells: Joacă dintr-o celulă sau așază în ea
  toCell: Mută cartea într-o celulă
  needed: Arată cărțile care urmează pe fundații
  cover: Acoperă sau descoperă toate filele noi
  list: Arată tastele
  nameEnter: Enter
  nameSpace: Spațiu
  nameEscape: Esc
  nameShift: Shift
  nameControl: Ctrl
  layout: La tastele cu cifre contează locul, oricare ar fi tastatura.

guide:
  dealTitle: Jocul
  dealText: Toate cele 52 de cărți stau cu fața în sus. Opt coloane au câte șase, iar ultimele patru ocupă patru dintre cele opt celule. Nimic nu e ascuns, deci aproape orice joc se câștigă gândind înainte.
  goalTitle: Scopul
  goalText: Clădește cele patru fundații pe culori, de la as la popă. Mutările pe fundație nu se numără. Oricare alta se numără o dată, iar „par” e minimul cu care se poate câștiga jocul.
  buildTitle: În jos, pe aceeași culoare
  buildText: 'O carte merge doar peste cea imediat mai mare de aceeași culoare: cupă pe cupă, pică pe pică.'
  cellTitle: Celule și coloane goale
  cellText: Într-o celulă încape o carte, oricare. Pe o coloană goală merge doar un popă, singur sau cu secvența lui.
  runTitle: Mutarea unei secvențe
  runText: O secvență se mută dintr-odată dacă are cel mult o carte peste numărul celulelor libere. Cu două celule libere se mută trei cărți. Coloanele goale nu adaugă nimic.
  freecellTitle: Dacă știi FreeCell
  freecellText: Ai opt celule, nu patru, dar jumătate sunt pline la început. Clădești cu același semn, nu alternând roșu cu negru, iar pe coloanele goale merg doar popii.
  strategyTitle: Strategie
  strategyAces: Fă-ți drum spre ași. Începe cu coloanele unde cărțile mici sunt cel mai puțin îngropate.
  strategyRuns: Fă secvențe. O carte pusă pe culoarea ei nu are nevoie de celulă.
  strategyCells: Ține celulele libere. Înainte să ocupi una, gândește-te cum va ieși cartea de acolo.
  strategyColumns: Nu alerga după coloane goale. Fără un popă de mutat, nu valorează nimic.
