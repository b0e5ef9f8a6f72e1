language:
  name: Polski
  direction: ltr
  digits: latn
  serves: []
  folders: [pl]
  truthWords: [prawda, fałsz]

extension:
  name: Eight Off – nowa karta
  description: 'Pasjans Eight Off na każdej nowej karcie: rozdanie dnia, podpowiedzi prowadzące do wygranej i serie na wszystkich urządzeniach.'

listing:
  purpose: 'Strona nowej karty: pasjans Eight Off, a obok Twoje linki.'
  description: |
    Otwórz nową kartę, a Twoja partia Eight Off czeka tam, gdzie została przerwana, razem z Twoimi linkami. Zrób ruch lub dwa i wracaj do swoich spraw.

    Eight Off to kuzyn pasjansa FreeCell: wszystkie karty są odkryte, komórek jest osiem, a kolumny układa się w kolorze. Nauczysz się go w dwie minuty.

    - Każde losowe rozdanie da się wygrać, a rozdanie dnia pozwala budować serię.
    - Przeanalizuj dowolną zakończoną partię: zobacz, ile kosztował każdy ruch, i spróbuj od tego miejsca jeszcze raz.
    - Krótkie zadania, podpowiedzi z uzasadnieniem i historia wszystkich partii.
    - Dla ambitnych: drabina z coraz mniejszą liczbą komórek i maratony coraz trudniejszych zadań.
    - Twoje zakładki i własne zdjęcie, duży druk i trzydzieści języków.
    - Jeden klawisz zmienia stronę w zwykłą stronę startową z zegarem i linkami.
    - Postępy przenosi synchronizacja przeglądarki, a między Chrome i Firefoksem jeden kod lub własny folder WebDAV.

    Bez reklam, bez konta, bez śledzenia. Działa bez internetu.

glossary:
  # Card terms checked against Aisleriot and KPatience.
  solitaire: pasjans
  deal: rozdanie
  game: partia
  move: ruch
  suit: kolor
  column: kolumna
  cell: komórka
  foundation: baza
  run: sekwens
  par: minimum
  daily: rozdanie dnia
  streak: seria
  hint: podpowiedź
  review: analiza
  puzzle: zadanie
  ladder: drabina
  rung: szczebel

page:
  title: Eight Off
  blankTitle: Nowa karta
  uncover: Wróć
  close: Zamknij
  cancel: Anuluj
  dismiss: Ukryj
  copied: Skopiowano
  copyFailed: Nie udało się skopiować
  play: Zagraj w Eight Off

rank:
  ace: '{form, select, acc {asa} gen {asa} other {as}}'
  two: '{form, select, acc {dwójkę} gen {dwójki} other {dwójka}}'
  three: '{form, select, acc {trójkę} gen {trójki} other {trójka}}'
  four: '{form, select, acc {czwórkę} gen {czwórki} other {czwórka}}'
  five: '{form, select, acc {piątkę} gen {piątki} other {piątka}}'
  six: '{form, select, acc {szóstkę} gen {szóstki} other {szóstka}}'
  seven: '{form, select, acc {siódemkę} gen {siódemki} other {siódemka}}'
  eight: '{form, select, acc {ósemkę} gen {ósemki} other {ósemka}}'
  nine: '{form, select, acc {dziewiątkę} gen {dziewiątki} other {dziewiątka}}'
  ten: '{form, select, acc {dziesiątkę} gen {dziesiątki} other {dziesiątka}}'
  jack: '{form, select, acc {waleta} gen {waleta} other {walet}}'
  queen: '{form, select, acc {damę} gen {damy} other {dama}}'
  king: '{form, select, acc {króla} gen {króla} other {król}}'

suit:
  clubs: trefl
  diamonds: karo
  hearts: kier
  spades: pik

board:
  label: Stół Eight Off
  keysHelp: Strzałki przechodzą między kartami, Enter zagrywa kartę, a spacja ją podnosi.
  keysList: Naciśnij znak zapytania, aby poznać wszystkie klawisze.
  card: '{rank} {suit}'
  column: '{form, select, to {do kolumny} other {kolumna}} {number}'
  cell: '{form, select, to {do komórki} other {komórka}} {number}'
  foundation: '{form, select, to {na bazę} other {baza}} {suit}'
  cardAt: '{card}, {pile}'
  cardUnder: '{card}, {pile}, pod {count, plural, one {# kartą} few {# kartami} many {# kartami} other {# karty}}'
  emptyPile: '{pile}, pusta'

say:
  move: 'Ruch: {card} {pile_to}.'
  autoplay: Jeszcze {count, plural, one {# karta trafiła na bazę} few {# karty trafiły na bazy} many {# kart trafiło na bazy} other {# karty trafiło na bazy}}.
  undo: Ruch cofnięty.
  redo: Ruch ponowiony.
  restart: Znów początek rozdania.
  deal: Na stole rozdanie {deal}.
  pickedUp: Podniesiono {card_acc}. Wybierz stos i naciśnij spację.
  chosen: Podniesiono {card_acc}. Wybierz miejsce.
  putBack: Odłożono.
  needed: 'Teraz potrzebne: {cards}.'
  won: Wygrana w {count, plural, one {# ruchu} few {# ruchach} many {# ruchach} other {# ruchu}}.

refusal:
  onFoundation: Karta zostaje na bazie, chyba że cofniesz ruch.
  buried: Ta karta jest przykryta. Razem przenosi się tylko sekwens w jednym kolorze.
  samePile: Ta karta już tam leży.
  cellTaken: W komórce mieści się jedna karta.
  oneCardOnly: Tam można kłaść tylko po jednej karcie.
  kingOnly: Pustą kolumnę może zająć tylko król lub sekwens od króla.
  wrongSuit: To baza innego koloru.
  aceOnTop: Na asie nie można nic położyć.
  cellsFull: Tej karty nie ma gdzie położyć, a wszystkie komórki są zajęte.
  nowhere: Na razie nie ma gdzie tego położyć.
  foundationNeeds: Ta baza czeka teraz na {card_acc}.
  columnNeeds: Kolumny układa się malejąco w kolorze, więc pasuje tam tylko {card}.
  tooLong: Aby przenieść {cards, plural, one {# kartę} few {# karty} many {# kart} other {# karty}}, trzeba {count, plural, one {# wolnej komórki} few {# wolnych komórek} many {# wolnych komórek} other {# wolnej komórki}}; masz {empty, number}.

notice:
  stuck: Nie ma już żadnego ruchu.
  stale: Partia potoczyła się dalej gdzie indziej, więc Twój ostatni ruch nie został wykonany. Oto aktualny układ.
  hint: 'Podpowiedź: {card} {pile_to}. {reason} Naciśnij „Podpowiedź” ponownie, aby tak zagrać.'
  lost: Tego układu nie da się wygrać.
  noHint: Program nie znalazł rozwiązania dla tego układu.
  rewound: 'O przegranej zdecydował ruch {number}: {card} {pile_to}. Stąd można jeszcze wygrać.'
  unwinnableDeal: Tego rozdania nie da się wygrać. Porzucenie go nie jest przegraną.
  practice: 'Trening: ta powtórka nie liczy się do partii ani do serii.'
  gaveUp: Nowe rozdanie. Chcesz zobaczyć, co poszło źle w poprzednim?
  restarted: Znów początek. „Ponów” przywraca Twoje ruchy.
  alreadyWon: Wygrana zostaje. Każdy nowy ruch to trening.
  makingPuzzle: Przygotowywanie zadania…
  winnable: Tę partię można jeszcze wygrać.
  unfinishedDaily: To rozdanie dnia jest nieukończone. Naciśnij „Na dziś”, aby otworzyć dzisiejsze.
  confirmCell: Karta podniesiona. Wybierz wolną komórkę albo znów tę kartę, aby ją odłożyć.
  confirmLast: Potem nie będzie już ruchu. Aby mimo to tak zagrać, wybierz zaznaczone miejsce.
  noDeal: Nie udało się rozdać kart. Spróbuj ponownie.
  badDate: Data w tym linku jest nieprawidłowa.

verdict:
  winnable: Do wygrania
  unwinnable: Bez szans
  unknown: Nie wiadomo

problem:
  failed: Przeglądarka nie zapisała ostatniej zmiany. Gra toczy się dalej, a następny ruch ponowi zapis.
  corrupt: Nie udało się odczytać zapisanej partii. Została odłożona, a to jest nowe rozdanie. Jeśli synchronizacja ma kopię, partia wróci.
  newer: Dane zapisała tu nowsza wersja rozszerzenia. Pozostają nietknięte, więc do czasu aktualizacji Twoje zmiany nie będą zapisywane.

tip:
  focus: Kursor jest najpierw w pasku adresu. Naciśnij Esc lub kliknij stół, aby grać klawiszami; ? pokaże ich listę.
  needed: Kliknij bazę, aby zobaczyć, gdzie leży jej następna karta. Brak pomysłu? „Podpowiedź” zna drogę.
  next: Dalej
  done: Rozumiem
  goal: Przenieś wszystkie karty na cztery bazy, kolorami od asa do króla. Kliknij kartę lub ją przeciągnij.
  lesson: Nauka w 2 minuty

action:
  toolbar: Sterowanie grą
  undo: Cofnij
  redo: Ponów
  hint: Podpowiedź
  restart: Od nowa
  newGame: Nowa gra
  daily: Na dziś
  statistics: Statystyki
  guide: Jak grać
  settings: Ustawienia
  finish: Dokończ
  rewind: Wróć do ostatniego układu do wygrania
  withKey: '{action} ({key})'
  puzzle: Zadanie
  review: Analiza

figure:
  moves: Ruchy
  par: Minimum
  bestFound: Najlepiej
  time: Czas
  streak: Seria

level:
  any: Dowolny
  easy: Łatwy
  medium: Średni
  hard: Trudny

deal:
  number: Rozdanie {deal}
  daily: Z dnia {date}
  title: Wybierz rozdanie
  current: Na stole
  copy: Kopiuj numer
  field: Numer lub nazwa rozdania
  fieldHelp: Nazwą rozdania mogą być dowolne słowa. Każdy dostanie wtedy te same karty.
  play: Graj
  level: Poziom losowych rozdań
  random: Losowe rozdanie
  empty: Wpisz numer lub nazwę rozdania.
  range: Numer rozdania to liczba całkowita od 1 do {max, number}.
  tooLong: Nazwa rozdania może mieć najwyżej {max, plural, one {# znak} few {# znaki} many {# znaków} other {# znaku}}.
  readsName: To zostanie odczytane jako nazwa, nie numer. Nazwa daje każdemu to samo rozdanie.

leave:
  title: Porzucić tę partię?
  unseen: Chodzi o Twoją własną partię ({deal}), a nie o tę, którą teraz widzisz.
  loss: Będzie to przegrana.
  streak: Będzie to przegrana i koniec serii {count, plural, one {# wygranej} few {# wygranych} many {# wygranych} other {# wygranej}}.
  unwinnable: Tego rozdania nie da się wygrać, więc porzucenie go nie jest przegraną.
  daily: Partia w rozdaniu dnia ({date}) jest nieukończona. Otwarcie innej daty usunie jej ruchy.
  restartTitle: Zacząć to rozdanie od nowa?
  restart: Właśnie w nie grasz. Zaczęcie od nowa nie jest przegraną, a „Ponów” przywraca ruchy.
  stay: Graj dalej
  confirm: Porzuć

offer:
  regular: Gra toczyła się też na innym urządzeniu. Którą partię zachować?
  daily: Rozdanie dnia rozgrywano też na innym urządzeniu. Którą partię zachować?
  mine: Z tego urządzenia
  theirs: Z tamtego
  summary: '{deal}, {count, plural, one {# ruch} few {# ruchy} many {# ruchów} other {# ruchu}}'

win:
  title: Wygrana!
  titleAtPar: Partia doskonała
  titleDaily: Rozdanie dnia ułożone
  atPar: Krócej wygrać się nie da.
  overPar: '{count, plural, one {# ruch} few {# ruchy} many {# ruchów} other {# ruchu}} ponad minimum.'
  overBest: O {count, plural, one {# ruch} few {# ruchy} many {# ruchów} other {# ruchu}} więcej niż w najlepszym znalezionym rozwiązaniu.
  atBest: Program nie znalazł nic krótszego.
  helped: Wygrana z pomocą, więc bez rekordu.
  late: Ułożone po terminie, więc nie liczy się do serii.
  replay: Zagraj jeszcze raz
  watch: Pokaż minimum
  copy: Kopiuj wynik
  today: Dzisiejsze rozdanie
  back: Do mojej partii
  result: 'Eight Off, rozdanie dnia, {date}: {moves} w czasie {time}'
  resultMoves: '{count, plural, one {# ruch} few {# ruchy} many {# ruchów} other {# ruchu}}'
  resultPar: '{moves} (minimum {par})'
  resultBest: '{moves} (najlepszy znaleziony wynik {par})'
  titlePractice: Wygrana treningowa
  reopened: Statystyki wyzerowano, więc ten dzień jest znów otwarty. Powtórka się liczy.
  pin: Przypnij Eight Off w menu rozszerzeń przeglądarki, a swoje serie zobaczysz jednym kliknięciem.

aid:
  used: 'Ułatwienia: {aids}.'
  result: '{result}, ułatwienia: {aids}'
  column: Ułatwienia
  none: brak
  hint: pomoc
  undo: cofanie
  verdict: napis „Do wygrania”

honour:
  first: Pierwsza wygrana
  time: 'Nowy rekord: najlepszy czas'
  moves: 'Nowy rekord: najmniej ruchów'
  longest: 'Nowy rekord: najdłuższa seria'
  wins: '{count, plural, one {# wygrana} few {# wygrane} many {# wygranych} other {# wygranej}} z rzędu'
  days: '{count, plural, one {# dzień} few {# dni} many {# dni} other {# dnia}} z rzędu'

watch:
  label: Najkrótsze rozwiązanie
  progress: Ruch {number} z {total}
  previous: Poprzedni ruch
  next: Następny ruch
  play: Odtwórz
  pause: Wstrzymaj
  stop: Zakończ pokaz

explain:
  par: Minimum to najmniejsza liczba ruchów dająca wygraną. Ruchy na bazę się nie liczą.
  cell: Dowolna karta
  needed: Następna
  marked: Bazy czekają teraz na zaznaczone karty.

side:
  cell: "Komór\u00ADka"
  again: Spróbuj znowu

lesson:
  title: Lekcja
  start: Przejdź dwuminutową lekcję
  step: Krok {number} z {total}
  skip: Pomiń lekcję
  keys: 'Na klawiaturze: strzałki przechodzą między kartami, a Enter zagrywa kartę.'
  stray: Tak też wolno, ale na razie idź za strzałką.
  foundationTitle: Bazy
  foundationText: Wygrywasz, gdy wszystkie karty leżą na czterech bazach. Każda przyjmuje jeden kolor, od asa do króla.
  foundationTask: Kliknij asa pik lub przeciągnij go na bazę.
  pickTask: Kliknij asa pik, a potem jego bazę.
  cellTitle: Komórki
  cellText: Każda z ośmiu komórek mieści jedną dowolną kartę. Dzięki nim dostaniesz się do potrzebnych kart.
  cellTask: Dziewiątka kier przykrywa asa. Przenieś ją do komórki.
  buildTitle: Malejąco w kolorze
  buildText: W kolumnach kartę kładzie się tylko na starszą o jeden w tym samym kolorze. To oszczędza komórkę.
  buildTask: Połóż siódemkę kier na ósemce kier.
  kingTitle: Króle
  kingText: Uwolnione karty poszły na bazy i jedna kolumna jest pusta. Może ją zająć tylko król.
  kingTask: Przenieś króla pik do pustej kolumny.
  runTitle: Sekwensy
  runText: Kolejne karty jednego koloru przenosi się razem, jednym ruchem. Możesz wziąć o jedną kartę więcej, niż masz wolnych komórek.
  runTask: Połóż damę pik na królu. Walet i dziesiątka pójdą za nią.
  parTitle: Minimum
  parText: Minimum to najmniejsza liczba ruchów dająca wygraną. Ruchy na bazę się nie liczą, a „Cofnij” i „Podpowiedź” są zawsze pod ręką.
  parTask: 'Teraz samodzielnie: uwolnij trójki i wygraj w dwóch ruchach.'
  doneTitle: Umiesz już grać
  doneText: To wszystkie zasady. Twoje rozdanie czeka, a na każdej nowej karcie grasz dalej od tego samego miejsca.
  play: Graj

review:
  working: Sprawdzanie ruchów
  overPar: '{count, plural, one {# ruch} few {# ruchy} many {# ruchów} other {# ruchu}} ponad minimum'
  lostAt: Przegrana w ruchu {number}
  winnable: Można było jeszcze wygrać
  unwinnable: Tego rozdania nie da się wygrać
  unfinished: Program nie dokończył analizy
  moves: Ruchy w partii
  graph: Stracone ruchy
  move: Ruch {number}
  end: Koniec
  best: Jeden z najlepszych
  wasted: 'Strata: {count, plural, one {# ruch} few {# ruchy} many {# ruchów} other {# ruchu}}'
  lost: Przegrywa partię
  afterLoss: Już po przegranej
  unknown: Jeszcze nie wiadomo
  unproven: '{verdict} (bez pewności)'
  played: Twój ruch
  better: Lepiej
  wayOn: Co dalej
  watch: Pokaż stąd najlepszą drogę
  nextMistake: Następny błąd
  retry: Spróbuj stąd
  back: Wróć do analizy
  resume: Wznów próbę

takeaway:
  title: Wniosek
  foundation: W ruchu {number} położono {card_acc} gdzie indziej zamiast na bazie.
  idle: Ruch {number} tylko przełożył {card_acc} i niczego nie odsłonił.
  missedBuild: W ruchu {number} odłożono {card_acc} do komórki, choć można było dołożyć kartę w kolumnie.
  emptyColumn: Ruch {number} opróżnił kolumnę, choć żaden król nie mógł jej zająć.
  lastCell: W ruchu {number} odłożono {card_acc} do ostatniej wolnej komórki.
  buried: W ruchu {number} {card} blokuje {needed_acc}, czyli kartę, na którą czeka baza.
  cell: W ruchu {number} odłożono {card_acc} do komórki.
  build: W ruchu {number} położono {card_acc} na innej karcie.
  king: W ruchu {number} przeniesiono {card_acc} do pustej kolumny.
  wasted: Kosztowało to {count, plural, one {# ruch} few {# ruchy} many {# ruchów} other {# ruchu}}; lepszy ruch to {card} {pile_to}.
  lost: 'To przesądziło o przegranej; szansę dawał ruch: {card} {pile_to}.'
  onCourse: Żaden ruch nie był zbędny, a do wygranej brakowało {count, plural, one {# ruchu} few {# ruchów} many {# ruchów} other {# ruchu}}.
  flawless: 'Żaden ruch nie był zbędny: krócej wygrać się nie da.'
  unwinnable: Żaden ruch nie zawinił, bo tego rozdania nie da się wygrać.
  unproven: Program nie wykazał błędu w żadnym z tych ruchów.

retry:
  title: Próba od ruchu {number}
  free: To się do niczego nie liczy, a Twoja partia czeka.
  wonAtPar: Wygrana w minimum
  before: W partii zajęło to stąd {count, plural, one {# ruch} few {# ruchy} many {# ruchów} other {# ruchu}}.
  saved: To o {count, plural, one {# ruch} few {# ruchy} many {# ruchów} other {# ruchu}} mniej niż w partii.
  rescued: Udało się wygrać straconą partię.

puzzle:
  number: Zadanie {number}
  winIn: Wygraj w {count, plural, one {# ruchu} few {# ruchach} many {# ruchach} other {# ruchu}}
  free: Ruchy na bazę się nie liczą.
  right: Dobrze. Jeszcze {count, plural, one {# ruch} few {# ruchy} many {# ruchów} other {# ruchu}}.
  wasted: 'Nie tak: ta droga jest o {count, plural, one {# ruch} few {# ruchy} many {# ruchów} other {# ruchu}} dłuższa.'
  lost: 'Nie tak: ten ruch przegrywa.'
  takeBack: Cofnij ruch
  solved: Rozwiązane
  count: Rozwiązane zadania
  next: Następne zadanie
  own: Z Twoich partii ({count, number})
  ownTitle: Twoje rozdanie {deal}, ruch {number}
  ownTask: Znajdź najlepszy ruch
  ownText: Tu zdarzył Ci się błąd. Wystarczy jeden ruch.
  helped: Rozwiązane z podpowiedzią, więc się nie liczy.
  later: Wróci później, by dać Ci nową szansę.

run:
  rules: Każde zadanie jest trudniejsze od poprzedniego. Nie ma podpowiedzi ani cofania, a trzy błędy kończą maraton.
  missed: Błąd
  wrong: Po tym ruchu cel był już nieosiągalny.
  over: Koniec maratonu
  record: To Twój najlepszy maraton.
  solved: Rozwiązane
  misses: Błędy
  best: Rekord
  hardness: Trudność
  answer: Pokaż rozwiązanie
  again: Nowy maraton

ladder:
  title: Drabina
  rung: Szczebel
  onRung: Szczebel {number}
  game: Drabina, szczebel {number}
  cells: '{count, plural, one {# komórka} few {# komórki} many {# komórek} other {# komórki}}'
  rules: Bez cofania i podpowiedzi. Każde rozdanie da się wygrać, a przegrana to szczebel w dół.
  toClimb: Do następnego szczebla jeszcze {count, plural, one {# wygrana} few {# wygrane z rzędu} many {# wygranych z rzędu} other {# wygranej}}.
  top: To najwyższy szczebel. Wygrane z rzędu liczą się dalej.
  won: Wygrana. {onward}
  climbed: Wchodzisz na szczebel {number}, z jedną komórką mniej.
  lost: Przegrana. Jesteś na szczeblu {number}. Analiza pokaże, jak można było wygrać.
  fell: Przegrana. Schodzisz na szczebel {number}. Analiza pokaże, jak można było wygrać.
  contested: To rozdanie rozgrywano w dwóch przeglądarkach. Liczą się wcześniejsze ruchy, więc gra toczy się stąd.
  run: Wygrane z rzędu
  bestRun: Rekord
  giveUp: Poddaj się
  giveUpTitle: Poddać tę partię?
  giveUpText: Będzie to przegrana i zejdziesz na szczebel {number}.
  next: Następne rozdanie

modes:
  title: Inne tryby gry
  ladderText: Mniej komórek, bez cofania
  run: Maraton zadań
  runText: Do trzech błędów

share:
  action: Udostępnij
  hint: Kopiuje Twój wynik i wyzwanie, nie zdradzając rozwiązania
  result: 'Eight Off: {moves} w czasie {time}'
  challenge: Pobijesz wynik {count, plural, one {# ruch} few {# ruchy} many {# ruchów} other {# ruchu}}?
  toBeat: 'Do pobicia: {count, plural, one {# ruch} few {# ruchy} many {# ruchów} other {# ruchu}}'
  beaten: Wynik {count, plural, one {# ruch} few {# ruchy} many {# ruchów} other {# ruchu}} pobity.
  matched: Wynik {count, plural, one {# ruch} few {# ruchy} many {# ruchów} other {# ruchu}} wyrównany.
  best: 'Twój rekord w tym rozdaniu: {count, plural, one {# ruch} few {# ruchy} many {# ruchów} other {# ruchu}}'
  neverWon: To rozdanie masz już za sobą, ale bez wygranej.
  challengeAtPar: Wyrównasz wynik {count, plural, one {# ruch} few {# ruchy} many {# ruchów} other {# ruchu}}?
  toMatch: 'Do wyrównania: {count, plural, one {# ruch} few {# ruchy} many {# ruchów} other {# ruchu}}'
  helped: Wynik {count, plural, one {# ruch} few {# ruchy} many {# ruchów} other {# ruchu}} osiągnięty z pomocą, więc się nie liczy.

history:
  title: Historia
  open: Historia i postępy
  games: Partie
  count: '{count, plural, one {# partia} few {# partie} many {# partii} other {# partii}}'
  reading: Wczytywanie starszych partii…
  date: Data
  deal: Rozdanie
  name: Nazwa
  level: Poziom
  result: Wynik
  overPar: Ponad min.
  seconds: Sekundy
  actions: Działania
  all: Wszystkie
  kind: Rodzaj partii
  regular: Zwykła
  review: Analiza
  replay: Powtórz
  noMoves: Brak zapisu ruchów
  noMatch: Żadna partia nie pasuje do tych filtrów.
  notKept: Tej partii nie ma w historii tej przeglądarki.
  unreadable: Niektórych partii nie udało się odczytać, więc je pominięto.
  export: Eksportuj CSV
  separator: Separator
  comma: z przecinkami
  semicolon: ze średnikami
  separatorHelp: Jeśli arkusz pokazuje wszystko w jednej kolumnie, wybierz drugi separator.
  trends: Postępy
  overall: Ogółem
  byLevel: Według poziomu
  table: Tabela
  hour: Według godzin
  day: Według dni
  week: Według tygodni
  month: Według miesięcy
  year: Według lat
  winRateNote: Zwykłe partie
  overParNote: Zwykłe wygrane bez pomocy
  trend: '{series}: od {first} ({from}) do {last} ({to}).'
  noTrend: Nie ma jeszcze takich partii.
  emptyText: Każda wygrana lub porzucona partia pojawi się tutaj, gotowa do analizy.

mistakes:
  title: Najkosztowniejsze błędy
  reviewed: 'Przeanalizowane ostatnie partie: {count, number}'
  lost: Przegrano {count, plural, one {# partię} few {# partie} many {# partii} other {# partii}}
  puzzles: Zadania ({count, number})
  later: Więcej później
  foundation: Przeoczony ruch na bazę
  idle: Ruch, który nic nie odsłonił
  missedBuild: Komórka zamiast kolumny
  emptyColumn: Kolumna opróżniona bez króla
  lastCell: Zajęta ostatnia komórka
  buried: Przykryta potrzebna karta
  cell: Zła karta w komórce
  build: Źle dołożona karta
  king: Zły ruch królem

reason:
  foundation: Ruch na bazę nic nie kosztuje i zawsze jest bezpieczny.
  free: Uwalnia to {card_acc}, a ta karta od razu idzie na bazę.
  dig: 'To droga do {card_gen}: ta karta trafi na bazę za {moves, plural, one {# ruch} few {# ruchy} many {# ruchów} other {# ruchu}}.'
  landing: Dzięki temu {card} trafi na {onto_acc} za {moves, plural, one {# ruch} few {# ruchy} many {# ruchów} other {# ruchu}}.
  column: Za {moves, plural, one {# ruch} few {# ruchy} many {# ruchów} other {# ruchu}} zwolni się kolumna dla {card_gen}.
  cell: 'Zwalnia to komórkę w drodze do {card_gen}: ta karta trafi na bazę za {moves, plural, one {# ruch} few {# ruchy} many {# ruchów} other {# ruchu}}.'
  win: Prowadzi to do wygranej w {count, plural, one {# ruchu} few {# ruchach} many {# ruchach} other {# ruchu}}.

stats:
  played: Rozegrane
  won: Wygrane
  winRate: Skuteczność
  streak: Seria wygranych
  bestStreak: Najdłuższa seria
  bestTime: Najlepszy czas
  averageTime: Średni czas
  fewestMoves: Najmniej ruchów
  winsAtPar: Partie doskonałe
  overPar: Średnio ponad min.
  dailyStreak: Seria dni
  bestDailyStreak: Rekord serii dni
  recentSummary: 'Ostatnie partie. Wygrane: {won, number}, przegrane: {lost, number}'
  resultWon: Wygrana
  resultHelped: Wygrana z pomocą
  resultLost: Przegrana
  emptyTitle: Nie ma jeszcze ukończonych partii
  emptyText: Otwórz nową kartę i zrób kilka ruchów. Tu zbiorą się Twoje wygrane i serie.
  onlyDailies: Te liczby dotyczą zwykłych partii. Rozdania dnia są w kalendarzu.
  unreadable: Przeglądarka nie zdołała odczytać statystyk.
  corrupt: Części wyników nie udało się odczytać. Są zachowane, a kopia zapasowa lub synchronizacja może je przywrócić.
  newer: Wyniki zapisała nowsza wersja rozszerzenia. Zobaczysz je po aktualizacji.
  tabResults: Wyniki
  tabDaily: Kalendarz
  tabBackup: Kopia
  whatCounts: Wygrane z pomocą liczą się do średniego czasu, ale nie do rekordów czasu i ruchów ani do porównań z minimum.
  unhelpedStreak: Seria bez pomocy
  bestUnhelpedStreak: Rekord bez pomocy

calendar:
  previous: Poprzedni miesiąc
  next: Następny miesiąc
  todayDone: Dzisiejsze rozdanie jest ułożone.
  todayOpen: Dzisiejsze rozdanie czeka.
  play: Zagraj
  solved: Ułożone
  late: Ułożone po terminie
  day: '{date}: {state}'

rest:
  title: Dni wolne
  help: Nie przerywają serii dni, a ułożone rozdanie się liczy.
  day: Dzień wolny
  offer: Ustaw dni wolne ({days}), a Twoja seria znów wyniesie {count, plural, one {# dzień} few {# dni} many {# dni} other {# dnia}}.
  accept: Przywróć serię
  decline: Nie, dziękuję

sync:
  unavailable: Synchronizacja jest niedostępna w tej przeglądarce. Partie są zapisane tutaj, a próba zostanie ponowiona.
  quota: Pamięć synchronizacji jest pełna lub zajęta. Partie są zapisane tutaj, a próba zostanie ponowiona.
  failed: Synchronizacja nie działa. Partie są zapisane tutaj, a próba zostanie ponowiona.
  newer: Na innym urządzeniu jest nowsza wersja. Zaktualizuj tę, aby zobaczyć wszystkie tamtejsze partie.

syncPage:
  title: Synchronizacja
  browser: Synchronizacja tej przeglądarki
  reaches: Gdy synchronizacja rozszerzeń jest włączona, przenosi statystyki, partie, ustawienia, linki i najnowszą historię do przeglądarki {browser} na innych Twoich komputerach.
  reachesNot: Nie dociera do przeglądarek innego rodzaju, a ta strona nie widzi, czy jest włączona.
  uninstall: Odinstalowanie usuwa Twoje partie tutaj, a w Chrome na każdym synchronizowanym komputerze. Najpierw zapisz kopię zapasową albo włącz synchronizację i zachowaj jej kod.
  backup: Zapisz kopię zapasową
  received: 'Ostatnio odebrano: {time}'
  nothingReceived: Jeszcze nic nie odebrano
  devices: Twoje przeglądarki
  noDevices: Żadna inna przeglądarka się nie zgłosiła.
  thisOne: Ta przeglądarka
  played: 'Ostatnia gra: {time}'
  notPlayed: Jeszcze nie grano
  rename: 'Zmień nazwę: {name}'

join:
  title: Czy to Twoje partie?
  games: 'Znalezione partie: {games, number}'
  browsers: 'Źródło: {names}'
  text: Żadnej z nich nie ma w tej przeglądarce. Dołączenie nieodwracalnie scali je z tutejszymi. Jeśli należą do kogoś innego, anuluj.
  confirm: Tak, scal je

syncCode:
  title: Jedna gra we wszystkich przeglądarkach
  titleOn: Synchronizacja kodem jest włączona
  where: Twoje partie, linki i ustawienia trafiają na kilka publicznych serwerów, zaszyfrowane na tym urządzeniu, więc nikt ich tam nie odczyta. Jak każda strona, serwery te widzą Twój adres sieciowy.
  first: 1. W pierwszej przeglądarce uzyskaj kod
  make: Synchronizuj przeglądarki
  second: 2. W każdej następnej wpisz ten kod
  join: Dołącz
  next: 'W drugiej przeglądarce otwórz tę stronę i wpisz ten kod:'
  copy: Kopiuj kod
  save: Zapisz w pliku
  fileText: To Twój kod synchronizacji Eight Off. Wpisz go na stronie „Synchronizacja” w dowolnej przeglądarce, aby mieć tam swoje partie.
  holder: 'Zachowaj go dla siebie: kto zna kod, może odczytać i zmienić Twoje postępy. Po nowej instalacji kod przywróci Twoje partie.'
  show: Pokaż kod
  current: 'Serwery, które na pewno mają najnowsze dane tej przeglądarki: {count, number} z {all, number}'
  sending: Wysyłanie trwa. Długa historia idzie po trochu, dopóki przeglądarka jest otwarta.
  working: Łączenie z serwerami…
  change: Zmień kod
  changeTitle: Zmienić kod?
  changeText: Zgubione urządzenie nie dostanie już nic nowego, a serwery otrzymają prośbę o usunięcie starych danych. Partie zostają tutaj. W każdej innej przeglądarce trzeba będzie wpisać nowy kod.
  leave: Wyłącz synchronizację
  leaveText: Wszystko zostaje w tej przeglądarce.
  noArchive: Serwery są prowadzone przez wolontariuszy i nie są archiwum, więc co jakiś czas zapisz kopię zapasową. Dostają co najmniej {games, plural, one {# najnowszą partię} few {# najnowsze partie} many {# najnowszych partii} other {# najnowszej partii}} z historii.
  toWebdav: Użyj WebDAV
  heard: 'Ostatni kontakt: {time}'

codeProblem:
  noCode: Wpisz kod, który pokazuje pierwsza przeglądarka.
  shortCode: To za krótkie. Kod ma 32 litery i cyfry.
  mistyped: W kodzie jest błąd albo nie jest to kod synchronizacji. Porównaj go z kodem w pierwszej przeglądarce.
  severalCodes: W tym tekście jest więcej niż jeden kod. Wpisz tylko ten właściwy.
  longText: Ten tekst jest za długi. Wpisz sam kod.
  noData: Kod jest poprawny, ale serwery nic dla niego nie mają. Otwórz nową kartę w przeglądarce, która go utworzyła, odczekaj chwilę i spróbuj ponownie.
  codeChanged: Ten kod zmieniono w innej przeglądarce. Wpisz nowy kod stamtąd. Twoje partie są tu bezpieczne.
  password: Kod zapisany w tej przeglądarce jest uszkodzony. Wpisz go ponownie. Twoje partie są tu bezpieczne.
  permission: Zgody przeglądarki na wysyłanie tych danych odmówiono lub ją cofnięto. Udziel jej, aby synchronizować.
  clock: Zegar komputera źle chodzi, więc serwery odrzucają dane. Ustaw datę, godzinę i strefę czasową i spróbuj ponownie.
  unreachable: Żaden serwer nie odpowiada. Może nie ma internetu albo blokuje je zapora. Partie przeniesie też kopia zapasowa lub WebDAV.
  refused: Żaden serwer nie przyjmuje teraz danych tej przeglądarki. Próba zostanie ponowiona. Partie przeniesie też kopia zapasowa lub WebDAV.

relayList:
  title: Zaawansowane
  help: Serwery (przekaźniki Nostr), po jednym w wierszu. Twoje przeglądarki muszą mieć co najmniej jeden wspólny.
  save: Zapisz listę
  reset: Przywróć listę standardową
  notRelay: „{word}” nie jest adresem przekaźnika. Powinien wyglądać jak wss://relay.example.com.
  insecureRelay: „{word}” nie ma szyfrowanego połączenia. Użyj adresu zaczynającego się od wss://.
  manyRelays: Lista mieści najwyżej {most, plural, one {# serwer} few {# serwery} many {# serwerów} other {# serwera}}.

relayState:
  current: Ma najnowsze dane
  waiting: Jeszcze bez odpowiedzi
  sending: Wysyłanie
  unreachable: Nieosiągalny
  busy: Każe czekać
  clock: Zgłasza błąd zegara
  refused: Nie przyjmuje danych

webdav:
  title: Twój folder WebDAV
  intro: Folder w Nextcloud, na dysku NAS lub serwerze WebDAV przenosi wszystko, także całą historię, między przeglądarkami Chrome, Edge i Firefox. Połącz go raz w każdej z nich.
  address: Adres folderu lub Nextcloud
  user: Nazwa użytkownika
  password: Hasło aplikacji
  passwordStays: Hasło jest przechowywane tylko w tej przeglądarce.
  copies: Usunięta historia zniknie też z folderu WebDAV. Serwer taki jak Nextcloud trzyma jednak kopie w koszu i w starszych wersjach plików, dopóki ich tam nie usuniesz.
  connect: Połącz
  working: Łączenie z serwerem…
  syncNow: Synchronizuj teraz
  disconnect: Rozłącz
  allow: Zezwól na dostęp
  open: Otwórz adres
  reached: 'Ostatni kontakt: {time}'
  retry: 'Następna próba: {time}'

webdavProblem:
  address: To nie jest adres internetowy. Powinien wyglądać jak https://cloud.example.com.
  insecure: Użyj adresu https. Przy http inni mogliby odczytać Twoje hasło.
  loginInAddress: Usuń nazwę użytkownika i hasło z adresu i wpisz je w ich pola.
  userName: Nazwa użytkownika nie może zawierać dwukropka.
  permission: Zgody przeglądarki na łączenie z tym serwerem odmówiono lub ją cofnięto. Udziel jej, aby synchronizować.
  password: Nazwa użytkownika lub hasło są błędne. Kolejnych prób nie będzie, dopóki nie wpiszesz ich ponownie.
  loginKind: Serwer nie przyjmuje takiego logowania (uwierzytelnianie Basic). Użyj hasła aplikacji lub włącz tę metodę na serwerze.
  unreadable: Serwer pokazuje pliki w folderze, ale nie pozwala temu użytkownikowi odczytać wszystkich. Zezwól tam na pobieranie.
  shares: Pod tym adresem jest tylko lista folderów i nic nie da się zapisać. Dopisz nazwę folderu, w którym możesz zapisywać.
  payment: Dostawca żąda opłaty. Sprawdź, czy Twój abonament obejmuje WebDAV i czy nie wygasł.
  downloadRedirect: Serwer kieruje pobieranie pod inny adres, z którego ta przeglądarka nie może czytać. Ustaw go tak, by sam dostarczał pliki (często zwie się to proxy).
  forbidden: Serwer odmawia temu użytkownikowi dostępu do folderu. Sprawdź adres i uprawnienia.
  notWebdav: To strona internetowa, a nie folder WebDAV. Poszukaj adresu WebDAV w ustawieniach serwera.
  redirect: Serwer przekierowuje pod inny adres. Połącz się z nim, jeśli mu ufasz.
  certificateOrAway: Certyfikat serwera nie jest zaufany albo serwer jest nieosiągalny. Otwórz adres, a przeglądarka poda przyczynę.
  unreachable: Serwer jest nieosiągalny. Sprawdź sieć i adres.
  timeout: Serwer zbyt długo nie odpowiadał. Spróbuj później.
  readOnly: Folder jest tylko do odczytu. Zezwól na zapis lub wybierz inny.
  full: Serwer jest pełny. Zwolnij na nim miejsce.
  uploadLimit: Serwer odrzuca plik jako za duży. Zwiększ jego limit wysyłania.
  hugeReply: Odpowiedź serwera jest za duża. Wybierz inny folder.
  busy: Serwer jest zajęty i każe czekać. Spróbuj później.
  serverError: Serwer zgłasza błąd. Spróbuj później.
  notKept: Serwer nie zachował pliku w zapisanej postaci. Sprawdź go lub wybierz inny folder.

backup:
  exportText: Kopia zapasowa przenosi wyniki, partie i ustawienia do innej przeglądarki. Odinstalowanie usuwa Twoje partie tutaj, a w Chrome na każdym synchronizowanym komputerze. Najpierw zapisz kopię albo włącz synchronizację i zachowaj jej kod.
  saveFile: Zapisz plik
  copyCode: Kopiuj kod
  code: Kod kopii zapasowej
  field: Wklej kod kopii zapasowej
  check: Sprawdź kod
  chooseFile: Wybierz plik
  previewTitle: 'Ta kopia doda:'
  nothingNew: W tej kopii nie ma nic nowego.
  addPlayed: Rozegrane partie
  addWon: Wygrane partie
  addDailies: Ułożone rozdania dnia
  addGames: Trwające partie
  addSettings: Ustawienia
  addHistory: Partie z zapisem ruchów
  addLinks: Linki
  addPuzzles: Zadania
  asks: Tutaj trwa już partia. Przy stole wybierzesz, którą zachować.
  partial: Innej kopii w tym tekście nie udało się odczytać, więc ją pominięto.
  resetHistory: Usuń też historię partii i ich ruchy
  import: Wczytaj
  checking: Sprawdzanie kopii…
  importing: Wczytywanie kopii…
  imported: Kopia została wczytana.
  empty: Nie ma czego wczytać. Wklej kod lub wybierz plik.
  tooLarge: To za duże na kopię zapasową. Limit to {size}.
  truncated: Ta kopia jest ucięta. Skopiuj ją w całości i spróbuj ponownie.
  damaged: Ta kopia jest uszkodzona i nie da się jej odczytać.
  foreign: To nie jest kopia zapasowa Eight Off.
  newer: Ta kopia pochodzi z nowszej wersji. Najpierw zaktualizuj rozszerzenie.
  failed: Pamięć przeglądarki zawiodła i niczego nie zmieniono.
  reset: Wyzeruj statystyki
  resetTitle: Wyzerować wszystkie statystyki?
  resetText: Wyniki, serie, drabina i ułożone rozdania dnia wrócą do zera, także na synchronizowanych urządzeniach. Kopia zapasowa może je przywrócić.
  resetBackup: Najpierw zapisz kopię
  resetConfirm: Wyzeruj
  resetDone: Statystyki wyzerowano.
  pageTitle: Kopia zapasowa i przywracanie
  pageText: Aby przywrócić dane, naciśnij „Wybierz plik” i wskaż kopię. Zanim coś się zmieni, zobaczysz, co zostanie dodane.
  saving: Kopia trafiła do pobranych plików. Jeśli przeglądarka pyta, gdzie ją zapisać, odpowiedz przed zamknięciem tej karty.
  importedAsks: 'Kopia została wczytana. Na stole czekają dwie partie: wybierz tam, którą zachować.'
  eraseDone: Statystyki wyzerowano, a historię usunięto.
  addLadder: Partie na drabinie

popup:
  continue: Graj dalej
  progress: '{count, plural, one {# ruch} few {# ruchy} many {# ruchów} other {# ruchu}} · {time}'
  untouched: Gotowe do gry
  finished: Wygrana
  practice: Trening
  choice: Dwie partie czekają na Twój wybór

settings:
  language: Język
  browserLanguage: Automatycznie ({name})
  theme: Motyw
  system: Systemowy
  light: Jasny
  dark: Ciemny
  table: Stół
  felt: Sukno
  ocean: Ocean
  plum: Śliwka
  clay: Glina
  slate: Grafit
  speed: Animacja
  'off': Brak
  slow: Wolna
  normal: Zwykła
  fast: Szybka
  fourColour: Talia czterobarwna
  leftHanded: Układ dla leworęcznych
  ease: Oczy i ręce
  largePrint: Duży druk
  clickToPlace: Podnoś i odkładaj kliknięciem
  play: Gra
  autoplay: Przenoś karty na bazy automatycznie
  hideTimer: Ukryj czas
  sounds: Ciche dźwięki
  liveVerdict: Pokazuj, czy można jeszcze wygrać
  shortcuts: Skróty jednoklawiszowe
  badge: Pokazuj serię wygranych na ikonie
  cover: Ukrywaj grę na nowych kartach
  coverFooter: Pasek u dołu nowej karty w Chrome podaje nazwę gry, nawet gdy gra jest ukryta. Aby go ukryć, kliknij go prawym przyciskiem.
  newTab: Nowa karta
  opensWith: Na nowej karcie
  game: Moja partia
  daily: Rozdanie dnia
  puzzle: Zadanie
  start: Zegar i linki
  clock: Zegar
  auto: Auto
  hours12: 12 godzin
  hours24: 24 godziny
  links: Linki, zakładki i wyszukiwanie
  look: Wygląd
  streaks: Serie
  data: Zachowaj swoje partie

photo:
  title: Twoje zdjęcie
  choose: Wybierz zdjęcie
  change: Zmień
  working: Przygotowywanie…
  remove: Usuń
  onTable: Także pod kartami
  help: Widać je za zegarem i zostaje na tym urządzeniu. Najwyżej {megabytes, number} MB i {megapixels, plural, one {# megapiksel} few {# megapiksele} many {# megapikseli} other {# megapiksela}}.

photoProblem:
  empty: Ten plik jest pusty.
  tooManyBytes: Ten plik jest za duży. Limit to {megabytes, number} MB.
  tooManyPixels: Ten obraz jest za duży. Limit to {megapixels, plural, one {# megapiksel} few {# megapiksele} many {# megapikseli} other {# megapiksela}}.
  notPicture: Ten plik nie jest obrazem, który przeglądarka umie odczytać. Wybierz JPEG, PNG, WebP lub AVIF.
  heic: To zdjęcie jest w formacie HEIC, którego przeglądarka nie odczyta. Zapisz je najpierw jako JPEG.
  damaged: Przeglądarka nie zdołała odczytać obrazu. Plik może być uszkodzony lub niepełny.
  notSaved: Przeglądarka nie zdołała zapisać zdjęcia. Dysk może być pełny.

stall:
  text: Ta partia czeka już od kilku dni.
  ask: Czy można ją jeszcze wygrać?

links:
  title: Linki
  andSearch: Linki i wyszukiwanie
  addYours: Dodaj swoje linki
  edit: Edytuj linki
  more: Więcej linków
  all: Wszystkie
  none: Miej pod ręką strony, które otwierasz codziennie.
  address: Adres
  name: Nazwa (nieobowiązkowa)
  add: Dodaj
  save: Zapisz
  undo: Cofnij
  change: 'Edytuj: {name}'
  remove: 'Usuń: {name}'
  move: 'Przenieś: {name}'
  moveHelp: Aby zmienić kolejność, przeciągnij uchwyt lub naciskaj na nim strzałki.
  added: 'Dodano: {name}.'
  addedSeveral: 'Dodane linki: {total, number}.'
  saved: 'Zapisano: {name}.'
  removed: 'Usunięto: {name}.'
  moved: '{name}: teraz miejsce {place} z {total}.'
  options: Na nowych kartach
  showLinks: Pokazuj linki
  topSites: Często odwiedzane
  showTopSites: Najczęściej odwiedzane strony
  showIcons: Ikony stron z przeglądarki
  showSearch: Pole wyszukiwania
  symbol: Litery lub emoji
  dropHelp: Możesz też wkleić listę adresów lub upuścić link na stronę.
  leftOut: 'Nie dodano: {total, number}.'
  offerIcons: Pokazywać ikony stron? Przeglądarka ma już ikony tych, które odwiedzasz, więc nic nie będzie pobierane.
  useIcons: Pokaż ikony
  keepLetters: Zostaw litery
  privacy: Linki się synchronizują. Zakładki, często odwiedzane strony i ikony zostają w tej przeglądarce, która najpierw pyta o zgodę.
  denied: Przeglądarka nie udzieliła zgody.
  hide: 'Ukryj: {name}'
  unhide: Pokaż znów ukryte strony
  search: Szukaj
  browserTab: Nowa karta przeglądarki

linkRefusal:
  empty: Wpisz adres, na przykład example.com.
  scheme: Linkami mogą być tylko adresy http i https.
  malformed: To nie jest adres internetowy. Adres wygląda jak example.com lub https://example.com/page.
  noEnding: Ten adres nie ma końcówki. Dodaj ją, jak w example.com. Adres komputera we własnej sieci zacznij od http://.
  several: Wpisz tu jeden adres. Aby dodać kilka, użyj formularza u góry.
  password: Pomiń w adresie nazwę użytkownika i hasło, bo linki są synchronizowane i trafiają do kopii zapasowych.
  tooLong: Adres może mieć najwyżej {length, plural, one {# znak} few {# znaki} many {# znaków} other {# znaku}}.
  duplicate: Masz już link do tego adresu.
  tooMany: Jest miejsce na {total, plural, one {# link} few {# linki} many {# linków} other {# linku}}. Najpierw usuń jeden.
  noRoom: Razem adresy byłyby za długie do synchronizacji. Skróć lub usuń któryś z długich.
  symbol: Na kafelku mieszczą się dwie litery lub emoji.
  longList: Ten tekst jest za długi. Lista może mieć najwyżej {length, plural, one {# znak} few {# znaki} many {# znaków} other {# znaku}}.

bookmarks:
  title: Zakładki
  bar: Pasek zakładek
  choose: Pokazywany folder
  more: Więcej
  unnamed: Folder bez nazwy
  leave: Wyjdź z folderu {name}
  empty: W tym folderze nie ma stron.
  gone: Wybranego folderu już nie ma, więc widać pasek zakładek.
  leftOut: 'Zakładki są tylko odczytywane, nigdy zmieniane. Widać tylko strony internetowe: bez skryptów, plików i stron przeglądarki.'

keys:
  title: Klawisze
  cards: Karty
  game: Gra
  arrows: Przejdź między kartami
  enter: Zagraj kartę
  space: Podnieś lub połóż kartę
  escape: Odłóż ją z powrotem
  columns: Zagraj z kolumny lub połóż na niej
  cells: Zagraj z komórki lub połóż w niej
  toCell: Przenieś kartę do komórki
  needed: Pokaż karty, na które czekają bazy
  cover: Ukryj lub pokaż grę na nowych kartach
  list: Pokaż listę klawiszy
  nameEnter: Enter
  nameSpace: Spacja
  nameEscape: Esc
  nameShift: Shift
  nameControl: Ctrl
  layout: Klawisze cyfr działają według położenia na klawiaturze, niezależnie od jej układu.

guide:
  dealTitle: Rozdanie
  dealText: Wszystkie 52 karty leżą odkryte. Osiem kolumn ma po sześć kart, a ostatnie cztery leżą w czterech z ośmiu komórek. Nic nie jest ukryte, więc planując, można wygrać niemal każde rozdanie.
  goalTitle: Cel
  goalText: Ułóż cztery bazy kolorami, od asa do króla. Ruchy na bazę się nie liczą. Każdy inny ruch liczy się za jeden, a minimum to najmniejsza ich liczba dająca wygraną.
  buildTitle: Malejąco w kolorze
  buildText: Kartę kładzie się tylko na starszą o jeden w tym samym kolorze, np. kier na kier.
  cellTitle: Komórki i puste kolumny
  cellText: Komórka mieści jedną dowolną kartę. Pusta kolumna przyjmuje tylko króla lub sekwens od króla.
  runTitle: Przenoszenie sekwensu
  runText: Sekwens przenosi się naraz, jeśli ma najwyżej o jedną kartę więcej, niż jest wolnych komórek. Przy dwóch wolnych komórkach to trzy karty. Puste kolumny nic nie dodają.
  freecellTitle: Jeśli znasz FreeCell
  freecellText: Komórek jest osiem, a nie cztery, ale połowa jest na początku zajęta. Układasz w jednym kolorze, a nie czerwone na czarne, a puste kolumny zajmują tylko króle.
  strategyTitle: Strategia
  strategyAces: Dokop się do asów. Zacznij od kolumn, w których niskie karty leżą najpłycej.
  strategyRuns: Układaj sekwensy. Karta położona na swoim kolorze nie zajmuje komórki.
  strategyCells: Oszczędzaj komórki. Zanim którąś zajmiesz, pomyśl, jak ta karta z niej wyjdzie.
  strategyColumns: Nie goń za pustymi kolumnami. Bez wolnego króla nic nie dają.
