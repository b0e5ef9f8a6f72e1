language:
  name: Čeština
  direction: ltr
  digits: latn
  serves: []
  folders: [cs]
  truthWords: [pravda, nepravda]

extension:
  name: Eight Off – nová karta
  description: 'Pasiáns Eight Off na každé nové kartě: rozdání dne, rady, které vedou k výhře, a série na všech vašich zařízeních.'

listing:
  purpose: 'Stránka nové karty: pasiáns Eight Off a vedle něj vaše odkazy.'
  description: |
    Otevřete novou kartu a vaše hra Eight Off tam čeká přesně tak, jak jste ji opustili, a vedle ní vaše odkazy. Udělejte tah nebo dva a vraťte se ke svému dni.

    Eight Off je příbuzný hry FreeCell: všechny karty leží lícem nahoru, odkládacích polí je osm a sloupce se skládají v barvě. Naučíte se ho za dvě minuty.

    - Každé náhodné rozdání lze vyhrát a s rozdáním dne si můžete budovat sérii.
    - Rozeberte si kteroukoli dohranou hru: uvidíte, co který tah stál, a můžete to odtud zkusit znovu.
    - Krátké úlohy, rady s vysvětlením a historie všech her.
    - Pro náročné žebřík, na kterém ubývá polí, a maratony stále těžších úloh.
    - Vaše záložky a vlastní fotka, velké písmo a třicet jazyků.
    - Jedna klávesa změní stránku v obyčejnou úvodní stránku s hodinami a odkazy.
    - Výsledky přenáší synchronizace prohlížeče, mezi Chromem a Firefoxem pak jeden kód nebo vaše složka WebDAV.

    Bez reklam, bez účtu, bez sledování. Funguje i bez internetu.

glossary:
  # Card terms checked against Aisleriot and KPatience.
  solitaire: pasiáns
  deal: rozdání
  game: hra
  move: tah
  suit: barva
  column: sloupec
  cell: pole
  foundation: základ
  run: postupka
  par: minimum
  daily: rozdání dne
  streak: série
  hint: rada
  review: rozbor
  puzzle: úloha
  ladder: žebřík
  rung: příčka

page:
  title: Eight Off
  blankTitle: Nová karta
  uncover: Zpět
  close: Zavřít
  cancel: Zrušit
  dismiss: Skrýt
  copied: Zkopírováno
  copyFailed: Nelze zkopírovat
  play: Hrát Eight Off

rank:
  ace: '{form, select, joined {é eso} joinedAcc {é eso} other {eso}}'
  two: '{form, select, joined {á dvojka} joinedAcc {ou dvojku} other {dvojka}}'
  three: '{form, select, joined {á trojka} joinedAcc {ou trojku} other {trojka}}'
  four: '{form, select, joined {á čtyřka} joinedAcc {ou čtyřku} other {čtyřka}}'
  five: '{form, select, joined {á pětka} joinedAcc {ou pětku} other {pětka}}'
  six: '{form, select, joined {á šestka} joinedAcc {ou šestku} other {šestka}}'
  seven: '{form, select, joined {á sedmička} joinedAcc {ou sedmičku} other {sedmička}}'
  eight: '{form, select, joined {á osmička} joinedAcc {ou osmičku} other {osmička}}'
  nine: '{form, select, joined {á devítka} joinedAcc {ou devítku} other {devítka}}'
  ten: '{form, select, joined {á desítka} joinedAcc {ou desítku} other {desítka}}'
  jack: '{form, select, joined {ý kluk} joinedAcc {ého kluka} other {kluk}}'
  queen: '{form, select, joined {á dáma} joinedAcc {ou dámu} other {dáma}}'
  king: '{form, select, joined {ý král} joinedAcc {ého krále} other {král}}'

suit:
  clubs: '{form, select, stem {křížov} other {kříže}}'
  diamonds: '{form, select, stem {károv} other {káry}}'
  hearts: '{form, select, stem {srdcov} other {srdce}}'
  spades: '{form, select, stem {pikov} other {piky}}'

board:
  label: Stůl Eight Off
  keysHelp: Šipkami přecházíte mezi kartami, Enter kartu zahraje a mezerník ji zvedne.
  keysList: Všechny klávesy zobrazíte otazníkem.
  card: '{form, select, acc {{suit_stem}{rank_joinedAcc}} other {{suit_stem}{rank_joined}}}'
  column: '{form, select, to {do sloupce} other {sloupec}} {number}'
  cell: '{form, select, to {na pole} other {pole}} {number}'
  foundation: '{form, select, to {na {suit_stem}ý základ} other {{suit_stem}ý základ}}'
  cardAt: '{card}, {pile}'
  cardUnder: '{card}, {pile}, pod {count, plural, one {# kartou} few {# kartami} many {# karty} other {# kartami}}'
  emptyPile: '{pile}, prázdné místo'

say:
  move: 'Tah: {card} {pile_to}.'
  autoplay: 'Na základ {count, plural, one {odešla ještě # karta} few {odešly ještě # karty} many {odešlo ještě # karty} other {odešlo ještě # karet}}.'
  undo: Tah vrácen.
  redo: Tah zopakován.
  restart: Zpět na začátku rozdání.
  deal: Na stole je rozdání {deal}.
  pickedUp: Držíte {card_acc}. Vyberte hromádku a stiskněte mezerník.
  chosen: Držíte {card_acc}. Vyberte, kam kartu položit.
  putBack: Položeno zpět.
  needed: 'Na řadě jsou: {cards}.'
  won: Vyhráli jste na {count, plural, one {# tah} few {# tahy} many {# tahu} other {# tahů}}.

refusal:
  onFoundation: Karta na základu zůstává, pokud tah nevrátíte.
  buried: Tato karta je zakrytá. Společně se přesouvá jen postupka v jedné barvě.
  samePile: Karta už tam leží.
  cellTaken: Na pole se vejde jedna karta.
  oneCardOnly: Tam lze pokládat jen po jedné kartě.
  kingOnly: Do prázdného sloupce smí jen král nebo postupka od krále.
  wrongSuit: Tento základ patří jiné barvě.
  aceOnTop: Na eso nelze nic přiložit.
  cellsFull: Tuto kartu není kam dát a všechna pole jsou obsazená.
  nowhere: Zatím to není kam dát.
  foundationNeeds: Tento základ teď čeká na {card_acc}.
  columnNeeds: Sloupce se skládají sestupně v barvě, proto tam patří jen {card}.
  tooLong: K přesunu {cards, plural, one {# karty} few {# karet} many {# karty} other {# karet}} potřebujete {count, plural, one {# volné pole} few {# volná pole} many {# volného pole} other {# volných polí}}; máte {empty, number}.

notice:
  stuck: Nezbývá žádný tah.
  stale: Hra mezitím pokračovala jinde, proto se váš poslední tah neprovedl. Toto je nejnovější pozice.
  hint: 'Rada: {card} {pile_to}. {reason} Dalším stiskem tlačítka Rada tah zahrajete.'
  lost: Tuto pozici nelze vyhrát.
  noHint: Program pro tuto pozici nenašel řešení.
  rewound: 'O prohře rozhodl tah {number}: {card} {pile_to}. Odtud lze ještě vyhrát.'
  unwinnableDeal: Toto rozdání nelze vyhrát. Když ho opustíte, není to prohra.
  practice: 'Trénink: toto opakování se nepočítá do her ani do série.'
  gaveUp: Nové rozdání. Chcete vidět, kde se to minulé pokazilo?
  restarted: Zpět na začátku. Tlačítko Vpřed vaše tahy obnoví.
  alreadyWon: Výhra vám zůstává. Každý další tah je trénink.
  makingPuzzle: Připravuje se úloha…
  winnable: Tuto hru lze ještě vyhrát.
  unfinishedDaily: Toto rozdání dne nemáte dohrané. Na dnešní přejdete tlačítkem Dnešní.
  confirmCell: Kartu držíte. Vyberte volné pole, nebo znovu tuto kartu, a tím ji vrátíte.
  confirmLast: Pak by nezbyl žádný tah. Chcete-li přesto táhnout, vyberte označené místo.
  noDeal: Karty se nepodařilo rozdat. Zkuste to znovu.
  badDate: Datum v tomto odkazu není platné.

verdict:
  winnable: Lze vyhrát
  unwinnable: Nelze vyhrát
  unknown: Neznámo

problem:
  failed: Prohlížeč neuložil poslední změnu. Hra pokračuje a při dalším tahu to zkusí znovu.
  corrupt: Uloženou hru se nepodařilo přečíst. Je odložena stranou a toto je nové rozdání. Má-li synchronizace kopii, hra se vrátí.
  newer: Data sem uložila novější verze rozšíření. Zůstávají nedotčená, takže se vaše změny až do aktualizace neukládají.

tip:
  focus: Kurzor je nejprve v adresním řádku. Pro hru klávesami stiskněte Esc nebo klikněte na stůl; ? je vypíše.
  needed: Kliknutím na základ zjistíte, kde leží jeho další karta. Nevíte, jak dál? Rada zná cestu k výhře.
  next: Další
  done: Rozumím
  goal: Přesuňte všechny karty na čtyři základy, v barvě od esa po krále. Na kartu klikněte, nebo ji přetáhněte.
  lesson: Lekce na 2 minuty

action:
  toolbar: Ovládání hry
  undo: Zpět
  redo: Vpřed
  hint: Rada
  restart: Od začátku
  newGame: Nová hra
  daily: Dnešní
  statistics: Statistiky
  guide: Jak hrát
  settings: Nastavení
  finish: Dohrát
  rewind: Zpět k poslední pozici, kterou lze vyhrát
  withKey: '{action} ({key})'
  puzzle: Úloha
  review: Rozbor

figure:
  moves: Tahy
  par: Minimum
  bestFound: Nejlépe
  time: Čas
  streak: Série

level:
  any: Libovolná
  easy: Lehká
  medium: Střední
  hard: Těžká

deal:
  number: Rozdání {deal}
  daily: Ze dne {date}
  title: Vyberte rozdání
  current: Na stole
  copy: Kopírovat číslo
  field: Číslo nebo název rozdání
  fieldHelp: Názvem mohou být jakákoli slova a každý pak dostane stejné rozdání.
  play: Hrát
  level: Obtížnost náhodných rozdání
  random: Náhodné rozdání
  empty: Zadejte číslo nebo název rozdání.
  range: Číslo rozdání je celé číslo od 1 do {max, number}.
  tooLong: Název rozdání může mít nejvýše {max, plural, one {# znak} few {# znaky} many {# znaku} other {# znaků}}.
  readsName: Toto se bere jako název, ne jako číslo. Název dává každému stejné rozdání.

leave:
  title: Opustit tuto hru?
  unseen: Jde o vaši vlastní hru ({deal}), ne o tu, kterou právě vidíte.
  loss: Bude se počítat jako prohra.
  streak: Bude se počítat jako prohra a ukončí vaši sérii {count, plural, one {# výhry} few {# výher} many {# výhry} other {# výher}}.
  unwinnable: Toto rozdání nelze vyhrát, takže jeho opuštění není prohra.
  daily: Rozdání dne ({date}) nemáte dohrané. Otevřením jiného data o jeho tahy přijdete.
  restartTitle: Hrát toto rozdání od začátku?
  restart: Právě ho hrajete. Nový začátek není prohra a tlačítko Vpřed vaše tahy obnoví.
  stay: Hrát dál
  confirm: Opustit

offer:
  regular: Hráli jste i na jiném zařízení. Kterou hru si chcete nechat?
  daily: Rozdání dne jste hráli i na jiném zařízení. Kterou hru si chcete nechat?
  mine: Z tohoto zařízení
  theirs: Z druhého
  summary: '{deal}, {count, plural, one {# tah} few {# tahy} many {# tahu} other {# tahů}}'

win:
  title: Vyhráli jste
  titleAtPar: Dokonalá hra
  titleDaily: Rozdání dne vyřešeno
  atPar: Kratší výhra neexistuje.
  overPar: '{count, plural, one {# tah} few {# tahy} many {# tahu} other {# tahů}} nad minimum.'
  overBest: O {count, plural, one {# tah} few {# tahy} many {# tahu} other {# tahů}} více než nejlepší nalezené řešení.
  atBest: Program nic kratšího nenašel.
  helped: Výhra s pomocí, proto bez rekordu.
  late: Vyřešeno dodatečně, proto se do série nepočítá.
  replay: Zahrát si znovu
  watch: Ukázat minimum
  copy: Kopírovat výsledek
  today: Dnešní rozdání
  back: Zpět k mé hře
  result: 'Eight Off, rozdání dne, {date}: {moves} za {time}'
  resultMoves: '{count, plural, one {# tah} few {# tahy} many {# tahu} other {# tahů}}'
  resultPar: '{moves} (minimum {par})'
  resultBest: '{moves} (nejlepší nalezené {par})'
  titlePractice: Výhra v tréninku
  reopened: Statistiky byly vynulovány, takže je toto datum znovu otevřené. Opakování se počítá.
  pin: Připněte si Eight Off v nabídce rozšíření prohlížeče a své série uvidíte jedním kliknutím.

aid:
  used: 'Pomůcky: {aids}.'
  result: '{result}, pomůcky: {aids}'
  column: Pomůcky
  none: žádné
  hint: pomoc
  undo: vracení tahů
  verdict: nápis „Lze vyhrát“

honour:
  first: Vaše první výhra
  time: 'Nový rekord: nejlepší čas'
  moves: 'Nový rekord: nejméně tahů'
  longest: 'Nový rekord: nejdelší série'
  wins: '{count, plural, one {# výhra} few {# výhry} many {# výhry} other {# výher}} v řadě'
  days: '{count, plural, one {# den} few {# dny} many {# dne} other {# dní}} v řadě'

watch:
  label: Nejkratší řešení
  progress: Tah {number} z {total}
  previous: Předchozí tah
  next: Další tah
  play: Přehrát
  pause: Pozastavit
  stop: Ukončit ukázku

explain:
  par: Minimum je nejmenší počet tahů, kterým lze vyhrát. Tahy na základ se nepočítají.
  cell: Libovolná karta
  needed: Na řadě
  marked: Základy teď čekají na označené karty.

side:
  cell: Pole
  again: Zkusit znovu

lesson:
  title: Lekce
  start: Projít dvouminutovou lekci
  step: Krok {number} z {total}
  skip: Přeskočit lekci
  keys: 'Na klávesnici: šipkami přecházíte mezi kartami a Enter kartu zahraje.'
  stray: I to se smí, ale teď se řiďte šipkou.
  foundationTitle: Základy
  foundationText: Vyhrajete, když všechny karty leží na čtyřech základech. Na každý patří jedna barva, od esa po krále.
  foundationTask: Klikněte na pikové eso, nebo ho přetáhněte na základ.
  pickTask: Klikněte na pikové eso a potom na jeho základ.
  cellTitle: Odkládací pole
  cellText: Na každé z osmi polí se vejde jedna libovolná karta. Díky nim se dostanete ke kartám, které potřebujete.
  cellTask: Srdcová devítka zakrývá eso. Odložte ji na pole.
  buildTitle: Sestupně v barvě
  buildText: Ve sloupcích se karta klade jen na nejbližší vyšší kartu téže barvy. Ušetříte tak pole.
  buildTask: Položte srdcovou sedmičku na srdcovou osmičku.
  kingTitle: Králové
  kingText: Uvolněné karty odešly na základy a jeden sloupec je prázdný. Obsadit ho smí jen král.
  kingTask: Přesuňte pikového krále do prázdného sloupce.
  runTitle: Postupky
  runText: Karty jedné barvy jdoucí po sobě se přesouvají společně, jedním tahem. Vzít můžete o jednu kartu více, než máte volných polí.
  runTask: Položte pikovou dámu na krále. Kluk a desítka půjdou s ní.
  parTitle: Minimum
  parText: Minimum je nejmenší počet tahů, kterým lze vyhrát. Tahy na základ se nepočítají a tlačítka Zpět a Rada máte stále po ruce.
  parTask: 'Teď sami: uvolněte trojky a vyhrajte na dva tahy.'
  doneTitle: Už to umíte
  doneText: To jsou všechna pravidla. Vaše rozdání čeká a na každé nové kartě budete pokračovat tam, kde jste přestali.
  play: Hrát

review:
  working: Kontrola tahů
  overPar: '{count, plural, one {# tah} few {# tahy} many {# tahu} other {# tahů}} nad minimum'
  lostAt: Prohráno v tahu {number}
  winnable: Ještě se dalo vyhrát
  unwinnable: Toto rozdání nelze vyhrát
  unfinished: Program výpočet nedokončil
  moves: Tahy hry
  graph: Tahy navíc
  move: Tah {number}
  end: Konec
  best: Jeden z nejlepších
  wasted: '{count, plural, one {# tah} few {# tahy} many {# tahu} other {# tahů}} navíc'
  lost: Prohrává hru
  afterLoss: Už prohráno
  unknown: Zatím neznámo
  unproven: '{verdict} (neprokázáno)'
  played: Váš tah
  better: Lépe
  wayOn: Jak dál
  watch: Ukázat odtud nejlepší postup
  nextMistake: Další chyba
  retry: Zkusit odtud znovu
  back: Zpět k rozboru
  resume: Pokračovat v pokusu

takeaway:
  title: Ponaučení
  foundation: V tahu {number} jste dali {card_acc} jinam než na základ, ačkoli to šlo.
  idle: Tah {number} jen přeložil {card_acc} a nic neuvolnil.
  missedBuild: V tahu {number} jste odložili {card_acc} na pole, ačkoli šlo některou kartu přiložit.
  emptyColumn: Tah {number} vyprázdnil sloupec, pro který nebyl po ruce král.
  lastCell: V tahu {number} jste odložili {card_acc} na poslední volné pole.
  buried: Po tahu {number} {card} blokuje {needed_acc}, tedy kartu, na kterou čeká základ.
  cell: V tahu {number} jste odložili {card_acc} na pole.
  build: V tahu {number} jste přiložili {card_acc} na jinou kartu.
  king: V tahu {number} jste dali {card_acc} do prázdného sloupce.
  wasted: Stálo to {count, plural, one {# tah} few {# tahy} many {# tahu} other {# tahů}}; lepší bylo dát {card_acc} {pile_to}.
  lost: Tím byla hra ztracena; stačilo dát {card_acc} {pile_to} a dalo se ještě vyhrát.
  onCourse: 'Žádný tah nebyl zbytečný a k výhře {count, plural, one {chyběl # tah} few {chyběly # tahy} many {chybělo # tahu} other {chybělo # tahů}}.'
  flawless: 'Žádný tah nebyl zbytečný: kratší výhra neexistuje.'
  unwinnable: Žádný tah za to nemůže, toto rozdání totiž nelze vyhrát.
  unproven: Program u žádného z těchto tahů neprokázal chybu.

retry:
  title: Pokus od tahu {number}
  free: Toto se nikam nepočítá a vaše hra počká.
  wonAtPar: Výhra na minimum tahů
  before: Ve hře jste odtud potřebovali {count, plural, one {# tah} few {# tahy} many {# tahu} other {# tahů}}.
  saved: To je o {count, plural, one {# tah} few {# tahy} many {# tahu} other {# tahů}} méně než ve hře.
  rescued: Vyhráli jste hru, která vám unikla.

puzzle:
  number: Úloha {number}
  winIn: Vyhrajte na {count, plural, one {# tah} few {# tahy} many {# tahu} other {# tahů}}
  free: Tahy na základ se nepočítají.
  right: Správně. Ještě {count, plural, one {# tah} few {# tahy} many {# tahu} other {# tahů}}.
  wasted: 'Tento ne: je to o {count, plural, one {# tah} few {# tahy} many {# tahu} other {# tahů}} delší.'
  lost: 'Tento ne: vede k prohře.'
  takeBack: Vzít tah zpět
  solved: Vyřešeno
  count: Vyřešené úlohy
  next: Další úloha
  own: Z vašich her ({count, number})
  ownTitle: Vaše rozdání {deal}, tah {number}
  ownTask: Najděte nejlepší tah
  ownText: Tady jste jednou chybovali. Stačí jediný tah.
  helped: Vyřešeno s radou, proto se nepočítá.
  later: Úloha se později vrátí a zkusíte ji nanovo.

run:
  rules: Každá úloha je těžší než předchozí. Rady ani vracení tahů tu nejsou a po třech chybách maraton končí.
  missed: Chyba
  wrong: Po tomto tahu už cíle nešlo dosáhnout.
  over: Maraton skončil
  record: To je váš nejlepší maraton.
  solved: Vyřešeno
  misses: Chyby
  best: Rekord
  hardness: Obtížnost
  answer: Ukázat řešení
  again: Nový maraton

ladder:
  title: Žebřík
  rung: Příčka
  onRung: Příčka {number}
  game: Žebřík, příčka {number}
  cells: '{count, plural, one {# pole} few {# pole} many {# pole} other {# polí}}'
  rules: Bez vracení tahů a bez rad. Každé rozdání lze vyhrát a prohra znamená příčku dolů.
  toClimb: Na další příčku ještě {count, plural, one {# výhra} few {# výhry v řadě} many {# výhry} other {# výher v řadě}}.
  top: Toto je nejvyšší příčka. Výhry v řadě se počítají dál.
  won: Výhra. {onward}
  climbed: Stoupáte na příčku {number}, kde je o pole méně.
  lost: Prohra. Jste na příčce {number}. Rozbor ukáže, jak se dalo vyhrát.
  fell: Prohra. Klesáte na příčku {number}. Rozbor ukáže, jak se dalo vyhrát.
  contested: Toto rozdání se hrálo ve dvou prohlížečích. Platí dřívější tahy, hra tedy pokračuje odtud.
  run: Výhry v řadě
  bestRun: Rekord
  giveUp: Vzdát
  giveUpTitle: Vzdát tuto hru?
  giveUpText: Bude se počítat jako prohra a klesnete na příčku {number}.
  next: Další rozdání

modes:
  title: Další způsoby hry
  ladderText: Méně polí, bez vracení
  run: Maraton úloh
  runText: Do tří chyb

share:
  action: Sdílet
  hint: Zkopíruje váš výsledek a výzvu, řešení neprozradí
  result: 'Eight Off: {moves} za {time}'
  challenge: Zvládnete to na méně než {count, plural, one {# tah} few {# tahy} many {# tahu} other {# tahů}}?
  toBeat: 'Překonejte: {count, plural, one {# tah} few {# tahy} many {# tahu} other {# tahů}}'
  beaten: Překonali jste {count, plural, one {# tah} few {# tahy} many {# tahu} other {# tahů}}.
  matched: Vyrovnali jste {count, plural, one {# tah} few {# tahy} many {# tahu} other {# tahů}}.
  best: 'Váš rekord v tomto rozdání: {count, plural, one {# tah} few {# tahy} many {# tahu} other {# tahů}}'
  neverWon: Toto rozdání jste už hráli, ale bez výhry.
  challengeAtPar: Vyrovnáte {count, plural, one {# tah} few {# tahy} many {# tahu} other {# tahů}}?
  toMatch: 'Vyrovnejte: {count, plural, one {# tah} few {# tahy} many {# tahu} other {# tahů}}'
  helped: Na {count, plural, one {# tah} few {# tahy} many {# tahu} other {# tahů}} jste se dostali s pomocí, proto se to nepočítá.

history:
  title: Historie
  open: Historie a vývoj
  games: Hry
  count: '{count, plural, one {# hra} few {# hry} many {# hry} other {# her}}'
  reading: Načítají se starší hry…
  date: Datum
  deal: Rozdání
  name: Název
  level: Obtížnost
  result: Výsledek
  overPar: Nad min.
  seconds: Sekundy
  actions: Akce
  all: Vše
  kind: Druh hry
  regular: Běžná
  review: Rozbor
  replay: Znovu
  noMoves: Tahy neuloženy
  noMatch: Těmto filtrům neodpovídá žádná hra.
  notKept: Tato hra v historii tohoto prohlížeče není.
  unreadable: Některé hry se nepodařilo přečíst a jsou vynechány.
  export: Exportovat CSV
  separator: Oddělovač
  comma: s čárkami
  semicolon: se středníky
  separatorHelp: Pokud tabulka ukazuje vše v jednom sloupci, zvolte druhý oddělovač.
  trends: Vývoj
  overall: Celkem
  byLevel: Podle obtížnosti
  table: Tabulka
  hour: Po hodinách
  day: Po dnech
  week: Po týdnech
  month: Po měsících
  year: Po letech
  winRateNote: Běžné hry
  overParNote: Běžné výhry bez pomoci
  trend: '{series}: od {first} ({from}) do {last} ({to}).'
  noTrend: Zatím žádné takové hry.
  emptyText: Každá hra, kterou vyhrajete nebo opustíte, se objeví zde, připravená k rozboru.

mistakes:
  title: Nejdražší chyby
  reviewed: 'Rozebrané poslední hry: {count, number}'
  lost: '{count, plural, one {# prohraná hra} few {# prohrané hry} many {# prohrané hry} other {# prohraných her}}'
  puzzles: Úlohy ({count, number})
  later: Další později
  foundation: Přehlédnutý tah na základ
  idle: Tah, který nic neuvolnil
  missedBuild: Pole místo přiložení
  emptyColumn: Sloupec vyprázdněný bez krále
  lastCell: Obsazené poslední pole
  buried: Zakrytá potřebná karta
  cell: Nesprávná karta na poli
  build: Nesprávné přiložení
  king: Nesprávný tah králem

reason:
  foundation: Tah na základ nic nestojí a je vždy bezpečný.
  free: Uvolníte tím {card_acc} a karta půjde hned na základ.
  dig: Postupně tím odkryjete {card_acc}; na základ půjde za {moves, plural, one {# tah} few {# tahy} many {# tahu} other {# tahů}}.
  landing: Za {moves, plural, one {# tah} few {# tahy} many {# tahu} other {# tahů}} pak půjde {card} na {onto_acc}.
  column: Za {moves, plural, one {# tah} few {# tahy} many {# tahu} other {# tahů}} se tím uvolní sloupec pro {card_acc}.
  cell: Uvolníte pole a snáz odkryjete {card_acc}; na základ půjde za {moves, plural, one {# tah} few {# tahy} many {# tahu} other {# tahů}}.
  win: Vede to k výhře na {count, plural, one {# tah} few {# tahy} many {# tahu} other {# tahů}}.

stats:
  played: Odehráno
  won: Vyhráno
  winRate: Úspěšnost
  streak: Série výher
  bestStreak: Nejdelší série
  bestTime: Nejlepší čas
  averageTime: Průměrný čas
  fewestMoves: Nejméně tahů
  winsAtPar: Výhry na minimum
  overPar: Průměr nad min.
  dailyStreak: Denní série
  bestDailyStreak: Nejdelší denní série
  recentSummary: 'Poslední hry, výhry: {won, number}, prohry: {lost, number}'
  resultWon: Výhra
  resultHelped: Výhra s pomocí
  resultLost: Prohra
  emptyTitle: Zatím žádná dohraná hra
  emptyText: Otevřete novou kartu a zahrajte pár tahů. Zde se budou sbírat vaše výhry a série.
  onlyDailies: Tato čísla platí pro běžné hry. Rozdání dne najdete v kalendáři.
  unreadable: Prohlížeč nedokázal přečíst vaše statistiky.
  corrupt: Některé uložené výsledky nelze přečíst. Zůstávají zachovány a záloha nebo synchronizace je může obnovit.
  newer: Vaše výsledky uložila novější verze rozšíření. Uvidíte je po aktualizaci.
  tabResults: Výsledky
  tabDaily: Kalendář
  tabBackup: Záloha
  whatCounts: Výhry s pomocí se počítají do průměrného času, ale ne do rekordů času a tahů ani do srovnání s minimem.
  unhelpedStreak: Série bez pomoci
  bestUnhelpedStreak: Rekord bez pomoci

calendar:
  previous: Předchozí měsíc
  next: Další měsíc
  todayDone: Dnešní rozdání je vyřešeno.
  todayOpen: Dnešní rozdání čeká.
  play: Zahrát
  solved: Vyřešeno
  late: Vyřešeno dodatečně
  day: '{date}: {state}'

rest:
  title: Volné dny
  help: Nepřeruší denní sérii, a když rozdání vyřešíte, počítá se.
  day: Volný den
  offer: Nastavte si volné dny ({days}) a vaše denní série bude mít zase {count, plural, one {# den} few {# dny} many {# dne} other {# dní}}.
  accept: Obnovit sérii
  decline: Ne, děkuji

sync:
  unavailable: Synchronizace není v tomto prohlížeči dostupná. Hry jsou uloženy zde a pokus se zopakuje.
  quota: Úložiště synchronizace je plné nebo zaneprázdněné. Hry jsou uloženy zde a pokus se zopakuje.
  failed: Synchronizace se nedaří. Hry jsou uloženy zde a pokus se zopakuje.
  newer: Jiné zařízení má novější verzi. Aktualizujte tuto, abyste viděli všechny jeho hry.

syncPage:
  title: Synchronizace
  browser: Vlastní synchronizace prohlížeče
  reaches: Je-li zapnuta synchronizace rozšíření, přenáší vaše statistiky, hry, nastavení, odkazy a nejnovější historii do prohlížeče {browser} na vašich dalších počítačích.
  reachesNot: Do prohlížečů jiného druhu nedosáhne a tato stránka nepozná, zda je zapnutá.
  uninstall: Odinstalování smaže vaše zdejší hry. V Chromu je smaže i na všech synchronizovaných počítačích. Nejprve uložte zálohu, nebo zapněte synchronizaci a uschovejte si její kód.
  backup: Uložit zálohu
  received: 'Naposledy přijato: {time}'
  nothingReceived: Zatím nic nepřijato
  devices: Vaše prohlížeče
  noDevices: Žádný jiný prohlížeč se neozval.
  thisOne: Tento prohlížeč
  played: 'Naposledy hráno: {time}'
  notPlayed: Zatím nehráno
  rename: 'Přejmenovat: {name}'

join:
  title: Jsou to vaše hry?
  games: 'Nalezené hry: {games, number}'
  browsers: 'Odkud: {names}'
  text: Žádná z nich v tomto prohlížeči není. Připojením se natrvalo sloučí se zdejšími hrami. Patří-li někomu jinému, zvolte Zrušit.
  confirm: Ano, sloučit

syncCode:
  title: Jedna hra ve všech vašich prohlížečích
  titleOn: Synchronizace kódem je zapnutá
  where: Vaše hry, odkazy a nastavení putují na několik veřejných serverů. Šifrují se už v tomto zařízení, takže je tam nikdo nepřečte. Jako každý web vidí tyto servery vaši síťovou adresu.
  first: 1. V prvním prohlížeči získejte kód
  make: Propojit mé prohlížeče
  second: 2. V každém dalším tento kód zadejte
  join: Připojit
  next: 'Ve druhém prohlížeči otevřete tuto stránku a zadejte tento kód:'
  copy: Kopírovat kód
  save: Uložit do souboru
  fileText: Toto je váš synchronizační kód pro Eight Off. Zadejte ho na stránce Synchronizace v kterémkoli prohlížeči a budete tam mít své hry.
  holder: 'Nechte si ho pro sebe: kdo má kód, může vaše výsledky číst i měnit. Po nové instalaci vám kód hry vrátí.'
  show: Zobrazit kód
  current: 'Servery, které mají ověřeně nejnovější data tohoto prohlížeče: {count, number} z {all, number}'
  sending: Stále se odesílá. Dlouhá historie odchází po částech, dokud je prohlížeč otevřený.
  working: Připojování k serverům…
  change: Změnit kód
  changeTitle: Změnit kód?
  changeText: Ztracené zařízení už nic nového nedostane a servery budou požádány o smazání starých dat. Vaše hry zůstanou zde. Všechny ostatní prohlížeče budou potřebovat nový kód.
  leave: Vypnout synchronizaci
  leaveText: V tomto prohlížeči vše zůstane.
  noArchive: Servery provozují dobrovolníci a nejsou to archivy, proto si občas uložte zálohu. Z vaší historie dostanou alespoň {games, plural, one {# nejnovější hru} few {# nejnovější hry} many {# nejnovější hry} other {# nejnovějších her}}.
  toWebdav: Použít WebDAV
  heard: 'Poslední spojení: {time}'

codeProblem:
  noCode: Zadejte kód, který ukazuje váš první prohlížeč.
  shortCode: To je příliš krátké. Kód má 32 písmen a číslic.
  mistyped: V kódu je chyba, nebo to není synchronizační kód. Porovnejte ho s kódem v prvním prohlížeči.
  severalCodes: V textu je více kódů. Zadejte jen ten, který chcete.
  longText: Text je příliš dlouhý. Zadejte jen kód.
  noData: Kód je správný, ale servery pro něj nic nemají. Otevřete novou kartu v prohlížeči, který ho vytvořil, chvíli počkejte a zkuste to znovu.
  codeChanged: Tento kód byl změněn v jiném prohlížeči. Zadejte nový kód odtamtud. Vaše hry jsou zde v bezpečí.
  password: Kód uložený v tomto prohlížeči je poškozený. Zadejte ho znovu. Vaše hry jsou zde v bezpečí.
  permission: Oprávnění prohlížeče odesílat tato data bylo odmítnuto nebo odebráno. Pro synchronizaci ho udělte.
  clock: Hodiny počítače jdou špatně, a servery proto data odmítají. Nastavte datum, čas a časové pásmo a zkuste to znovu.
  unreachable: Žádný server není dostupný. Možná nejste připojeni, nebo je blokuje firewall. Hry přenese i záloha nebo WebDAV.
  refused: Žádný server teď data tohoto prohlížeče nepřijímá. Pokus se zopakuje. Hry přenese i záloha nebo WebDAV.

relayList:
  title: Pokročilé
  help: Servery (uzly Nostr), každý na jeden řádek. Vaše prohlížeče musí mít alespoň jeden společný.
  save: Uložit seznam
  reset: Obnovit výchozí seznam
  notRelay: „{word}“ není adresa uzlu. Má vypadat jako wss://relay.example.com.
  insecureRelay: „{word}“ nemá šifrované spojení. Použijte adresu, která začíná wss://.
  manyRelays: Seznam pojme nejvýše {most, plural, one {# server} few {# servery} many {# serveru} other {# serverů}}.

relayState:
  current: Má nejnovější data
  waiting: Zatím bez odpovědi
  sending: Odesílá se
  unreachable: Nedostupný
  busy: Žádá o strpení
  clock: Hlásí nesprávný čas
  refused: Data nepřijímá

webdav:
  title: Vaše složka WebDAV
  intro: Složka na vašem serveru Nextcloud, NAS nebo WebDAV přenáší vše včetně celé historie mezi prohlížeči Chrome, Edge a Firefox. V každém ji jednou připojte.
  address: Adresa složky nebo serveru Nextcloud
  user: Uživatelské jméno
  password: Heslo aplikace
  passwordStays: Heslo zůstává jen v tomto prohlížeči.
  copies: Když historii smažete, zmizí i ze složky WebDAV. Server jako Nextcloud si ale nechává kopie v koši a ve starších verzích souborů, dokud je tam nesmažete.
  connect: Připojit
  working: Připojování k serveru…
  syncNow: Synchronizovat
  disconnect: Odpojit
  allow: Povolit přístup
  open: Otevřít adresu
  reached: 'Poslední spojení: {time}'
  retry: 'Další pokus: {time}'

webdavProblem:
  address: To není webová adresa. Má vypadat jako https://cloud.example.com.
  insecure: Použijte adresu https. Přes http by vaše heslo mohli přečíst jiní.
  loginInAddress: Odeberte z adresy uživatelské jméno a heslo a napište je do jejich políček.
  userName: Uživatelské jméno nesmí obsahovat dvojtečku.
  permission: Oprávnění prohlížeče spojit se s tímto serverem bylo odmítnuto nebo odebráno. Pro synchronizaci ho udělte.
  password: Uživatelské jméno nebo heslo není správné. Další pokus proběhne, až je zadáte znovu.
  loginKind: Server tento způsob přihlášení (ověření Basic) nepřijímá. Použijte heslo aplikace, nebo tento způsob na serveru zapněte.
  unreadable: Server soubory ve složce vypíše, ale nedovolí tomuto uživateli všechny přečíst. Povolte tam stahování.
  shares: Na této adrese je jen seznam složek a nelze na ni nic uložit. Připište název složky, do které smíte zapisovat.
  payment: Poskytovatel žádá platbu. Zkontrolujte, zda váš tarif zahrnuje WebDAV a zda nevypršel.
  downloadRedirect: Server posílá stahování jinam, odkud tento prohlížeč číst nemůže. Nastavte server, aby soubory vydával sám (často se tomu říká proxy).
  forbidden: Server tomuto uživateli odpírá přístup ke složce. Zkontrolujte adresu a oprávnění.
  notWebdav: Toto je webová stránka, ne složka WebDAV. Adresu WebDAV najdete v nastavení serveru.
  redirect: Server přesměrovává na jinou adresu. Pokud jí důvěřujete, připojte se přes ni.
  certificateOrAway: Buď certifikát serveru není důvěryhodný, nebo server není dostupný. Otevřete adresu a prohlížeč řekne, co z toho platí.
  unreachable: Server není dostupný. Zkontrolujte síť a adresu.
  timeout: Server příliš dlouho neodpovídal. Zkuste to později.
  readOnly: Složka je jen pro čtení. Povolte zápis, nebo vyberte jinou.
  full: Server je plný. Uvolněte na něm místo.
  uploadLimit: Server odmítá soubor jako příliš velký. Zvyšte jeho limit pro nahrávání.
  hugeReply: Odpověď serveru je příliš velká. Vyberte jinou složku.
  busy: Server je zaneprázdněn a žádá o strpení. Zkuste to později.
  serverError: Server hlásí chybu. Zkuste to později.
  notKept: Server neuchoval soubor tak, jak byl zapsán. Zkontrolujte ho, nebo vyberte jinou složku.

backup:
  exportText: Záloha přenese vaše výsledky, hry a nastavení do jiného prohlížeče. Odinstalování smaže vaše zdejší hry. V Chromu je smaže i na všech synchronizovaných počítačích. Nejprve uložte zálohu, nebo zapněte synchronizaci a uschovejte si její kód.
  saveFile: Uložit soubor
  copyCode: Kopírovat kód
  code: Kód zálohy
  field: Vložte kód zálohy
  check: Zkontrolovat kód
  chooseFile: Vybrat soubor
  previewTitle: 'Tato záloha přidá:'
  nothingNew: V této záloze není nic nového.
  addPlayed: Odehrané hry
  addWon: Vyhrané hry
  addDailies: Vyřešená rozdání dne
  addGames: Rozehrané hry
  addSettings: Nastavení
  addHistory: Hry se záznamem tahů
  addLinks: Odkazy
  addPuzzles: Úlohy
  asks: Zde už je jedna hra rozehraná. U stolu si vyberete, kterou si nechat.
  partial: Další zálohu v tomto textu se nepodařilo přečíst a je vynechána.
  resetHistory: Smazat také historii her a jejich tahy
  import: Načíst
  checking: Záloha se kontroluje…
  importing: Záloha se načítá…
  imported: Záloha je načtena.
  empty: Není co načíst. Vložte kód nebo vyberte soubor.
  tooLarge: Na zálohu je to příliš velké. Limit je {size}.
  truncated: Tato záloha není celá. Zkopírujte ji celou a zkuste to znovu.
  damaged: Tato záloha je poškozená a nelze ji přečíst.
  foreign: Toto není záloha Eight Off.
  newer: Tato záloha pochází z novější verze. Nejprve rozšíření aktualizujte.
  failed: Úložiště prohlížeče selhalo a nic se nezměnilo.
  reset: Vynulovat statistiky
  resetTitle: Vynulovat všechny statistiky?
  resetText: Výsledky, série, žebřík a vyřešená rozdání dne se vynulují, a to i na synchronizovaných zařízeních. Záloha je může vrátit.
  resetBackup: Nejprve uložit zálohu
  resetConfirm: Vynulovat
  resetDone: Statistiky jsou vynulovány.
  pageTitle: Záloha a obnovení
  pageText: Pro obnovení stiskněte „Vybrat soubor“ a zvolte svou zálohu. Než se cokoli změní, uvidíte, co přidá.
  saving: Záloha je mezi staženými soubory prohlížeče. Pokud se ptá, kam ji uložit, odpovězte, než tuto kartu zavřete.
  importedAsks: 'Záloha je načtena. Na stole čekají dvě hry: vyberte tam, kterou si nechat.'
  eraseDone: Statistiky jsou vynulovány a historie smazána.
  addLadder: Hry na žebříku

popup:
  continue: Pokračovat
  progress: '{count, plural, one {# tah} few {# tahy} many {# tahu} other {# tahů}} · {time}'
  untouched: Připraveno ke hře
  finished: Vyhráno
  practice: Trénink
  choice: Dvě hry čekají na vaši volbu

settings:
  language: Jazyk
  browserLanguage: Automaticky ({name})
  theme: Motiv
  system: Systémový
  light: Světlý
  dark: Tmavý
  table: Stůl
  felt: Sukno
  ocean: Oceán
  plum: Švestka
  clay: Hlína
  slate: Břidlice
  speed: Animace
  'off': Žádná
  slow: Pomalá
  normal: Běžná
  fast: Rychlá
  fourColour: Čtyřbarevné karty
  leftHanded: Rozložení pro leváky
  ease: Oči a ruce
  largePrint: Velké písmo
  clickToPlace: Zvedat a pokládat kliknutím
  play: Hra
  autoplay: Přesouvat karty na základy automaticky
  hideTimer: Skrýt čas
  sounds: Tiché zvuky
  liveVerdict: Ukazovat, zda lze ještě vyhrát
  shortcuts: Zkratky jednou klávesou
  badge: Ukazovat sérii výher na ikoně
  cover: Skrývat hru na nových kartách
  coverFooter: Lišta dole na nové kartě Chromu uvádí název hry, i když je hra skrytá. Lištu skryjete kliknutím pravým tlačítkem.
  newTab: Nová karta
  opensWith: Na nové kartě se otevře
  game: Moje hra
  daily: Rozdání dne
  puzzle: Úloha
  start: Hodiny a odkazy
  clock: Hodiny
  auto: Auto
  hours12: 12 hodin
  hours24: 24 hodin
  links: Odkazy, záložky a hledání
  look: Vzhled
  streaks: Série
  data: Uchování her

photo:
  title: Vaše fotka
  choose: Vybrat fotku
  change: Změnit
  working: Připravuje se…
  remove: Odebrat
  onTable: Také pod kartami
  help: Zobrazí se za hodinami a zůstane v tomto zařízení. Nejvýše {megabytes, number} MB a {megapixels, plural, one {# megapixel} few {# megapixely} many {# megapixelu} other {# megapixelů}}.

photoProblem:
  empty: Tento soubor je prázdný.
  tooManyBytes: Soubor je příliš velký. Limit je {megabytes, number} MB.
  tooManyPixels: Obrázek je příliš velký. Limit je {megapixels, plural, one {# megapixel} few {# megapixely} many {# megapixelu} other {# megapixelů}}.
  notPicture: Tento soubor není obrázek, který by prohlížeč přečetl. Vyberte JPEG, PNG, WebP nebo AVIF.
  heic: Fotka je ve formátu HEIC, který prohlížeč nepřečte. Nejprve ji uložte jako JPEG.
  damaged: Prohlížeč obrázek nepřečetl. Soubor může být poškozený nebo neúplný.
  notSaved: Prohlížeč nedokázal fotku uložit. Možná je plný disk.

stall:
  text: Tato hra čeká už několik dní.
  ask: Lze ji ještě vyhrát?

links:
  title: Odkazy
  andSearch: Odkazy a hledání
  addYours: Přidejte své odkazy
  edit: Upravit odkazy
  more: Další odkazy
  all: Zobrazit vše
  none: Mějte po ruce stránky, které otevíráte každý den.
  address: Adresa
  name: Název (nepovinný)
  add: Přidat
  save: Uložit
  undo: Zpět
  change: 'Upravit: {name}'
  remove: 'Odebrat: {name}'
  move: 'Přesunout: {name}'
  moveHelp: Pořadí změníte přetažením úchytu nebo šipkami na něm.
  added: 'Přidáno: {name}.'
  addedSeveral: 'Přidané odkazy: {total, number}.'
  saved: 'Uloženo: {name}.'
  removed: 'Odebráno: {name}.'
  moved: '{name} je teď na místě {place} z {total}.'
  options: Na nových kartách
  showLinks: Zobrazovat odkazy
  topSites: Nejnavštěvovanější
  showTopSites: Nejnavštěvovanější stránky
  showIcons: Ikony stránek z prohlížeče
  showSearch: Vyhledávací pole
  symbol: Písmena nebo emodži
  dropHelp: Můžete také vložit seznam adres nebo přetáhnout odkaz na stránku.
  leftOut: 'Nepřidáno: {total, number}.'
  offerIcons: Zobrazovat ikony stránek? Ikony těch, které navštěvujete, už prohlížeč má, takže se nic nestahuje.
  useIcons: Zobrazit ikony
  keepLetters: Nechat písmena
  privacy: Vaše odkazy se synchronizují. Záložky, nejnavštěvovanější stránky a ikony zůstávají v tomto prohlížeči, který se vás nejprve zeptá.
  denied: Prohlížeč oprávnění neudělil.
  hide: 'Skrýt: {name}'
  unhide: Znovu zobrazit skryté stránky
  search: Hledat
  browserTab: Nová karta prohlížeče

linkRefusal:
  empty: Zadejte adresu, například example.com.
  scheme: Odkazem může být jen adresa http nebo https.
  malformed: To není webová adresa. Ta vypadá jako example.com nebo https://example.com/page.
  noEnding: Adrese chybí koncovka. Doplňte ji, jako v example.com. U počítače ve vlastní síti začněte http://.
  several: Sem zadejte jednu adresu. Více jich přidáte formulářem nahoře.
  password: Vynechte z adresy uživatelské jméno a heslo, protože odkazy se synchronizují a ukládají do záloh.
  tooLong: Adresa může mít nejvýše {length, plural, one {# znak} few {# znaky} many {# znaku} other {# znaků}}.
  duplicate: Odkaz na tuto adresu už máte.
  tooMany: Místo je na {total, plural, one {# odkaz} few {# odkazy} many {# odkazu} other {# odkazů}}. Nejprve některý odeberte.
  noRoom: Adresy by dohromady byly pro synchronizaci příliš dlouhé. Některou dlouhou zkraťte nebo odeberte.
  symbol: Na dlaždici se vejdou dvě písmena nebo emodži.
  longList: Text je příliš dlouhý. Seznam může mít nejvýše {length, plural, one {# znak} few {# znaky} many {# znaku} other {# znaků}}.

bookmarks:
  title: Záložky
  bar: Lišta záložek
  choose: Zobrazená složka
  more: Další
  unnamed: Složka bez názvu
  leave: Zpět ze složky {name}
  empty: V této složce nejsou žádné webové stránky.
  gone: Vybraná složka už neexistuje, proto se zobrazuje lišta záložek.
  leftOut: 'Záložky se jen čtou, nikdy nemění. Zobrazují se pouze webové stránky: žádné skripty, soubory ani stránky prohlížeče.'

keys:
  title: Klávesy
  cards: Karty
  game: Hra
  arrows: Přecházet mezi kartami
  enter: Zahrát kartu
  space: Zvednout nebo položit kartu
  escape: Vrátit ji na místo
  columns: Zahrát ze sloupce nebo do něj položit
  cells: Zahrát z pole nebo na něj položit
  toCell: Odložit kartu na pole
  needed: Ukázat karty, na které čekají základy
  cover: Skrýt nebo ukázat hru na nových kartách
  list: Vypsat klávesy
  nameEnter: Enter
  nameSpace: Mezerník
  nameEscape: Esc
  nameShift: Shift
  nameControl: Ctrl
  layout: Číselné klávesy fungují podle své polohy na klávesnici, bez ohledu na rozložení.

guide:
  dealTitle: Rozdání
  dealText: Všech 52 karet leží lícem nahoru. V osmi sloupcích je po šesti kartách a poslední čtyři leží na čtyřech z osmi odkládacích polí. Nic není skryto, a tak lze s rozmyslem vyhrát téměř každé rozdání.
  goalTitle: Cíl
  goalText: Složte čtyři základy podle barev, od esa po krále. Tahy na základ se nepočítají. Každý jiný tah platí za jeden a minimum je nejmenší počet, kterým lze rozdání vyhrát.
  buildTitle: Sestupně v barvě
  buildText: Karta se klade jen na nejbližší vyšší kartu téže barvy, třeba srdce na srdce.
  cellTitle: Pole a prázdné sloupce
  cellText: Na pole se vejde jedna libovolná karta. Do prázdného sloupce smí jen král nebo postupka od krále.
  runTitle: Přesun postupky
  runText: Postupka se přesune naráz, má-li nejvýše o jednu kartu více, než je volných polí. Se dvěma volnými poli přesunete tři karty. Prázdné sloupce nic nepřidávají.
  freecellTitle: Pokud znáte FreeCell
  freecellText: Polí je osm místo čtyř, ale polovina je zpočátku obsazená. Skládá se v jedné barvě, ne střídavě červená a černá, a do prázdných sloupců smějí jen králové.
  strategyTitle: Strategie
  strategyAces: Propracujte se k esům. Začněte sloupci, kde nízké karty leží nejméně hluboko.
  strategyRuns: Skládejte postupky. Karta přiložená ke své barvě nepotřebuje pole.
  strategyCells: Šetřete pole. Než některé obsadíte, promyslete, jak z něj karta odejde.
  strategyColumns: Nehoňte se za prázdnými sloupci. Bez volného krále nemají cenu.
