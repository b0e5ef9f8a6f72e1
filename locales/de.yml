language:
  name: Deutsch
  direction: ltr
  digits: latn
  serves: []
  folders: [de]
  truthWords: [wahr, falsch]

extension:
  name: Eight Off – Neuer Tab
  description: Die Patience Eight Off in jedem neuen Tab – mit Tagesspiel, Tipps, die zum Sieg führen, und Siegesserien auf all deinen Geräten.

listing:
  purpose: 'Seite für neue Tabs: die Patience Eight Off, daneben deine eigenen Links.'
  description: |
    Öffne einen neuen Tab, und deine Partie Eight Off liegt da, wie du sie verlassen hast, daneben deine Links. Mach ein, zwei Züge und dann weiter mit deinem Tag.

    Eight Off ist mit FreeCell verwandt: Alle Karten liegen offen, es gibt acht Zellen, und gebaut wird in der Farbe. Eine Einführung von zwei Minuten zeigt, wie es geht.

    - Jedes zufällige Spiel ist lösbar, dazu kommt ein Tagesspiel mit eigener Serie.
    - Analysiere jede beendete Partie: Sieh, welcher Zug was gekostet hat, und versuche es von dort noch einmal.
    - Kurze Rätsel, Tipps mit Begründung und ein Verlauf aller Partien.
    - Für mehr Spannung: eine Leiter mit immer weniger Zellen und Rätselserien, die immer schwerer werden.
    - Deine Lesezeichen und dein eigenes Foto, große Schrift und dreißig Sprachen.
    - Eine Taste macht aus der Seite eine schlichte Startseite mit Uhrzeit und Links.
    - Dein Fortschritt folgt dir über die Synchronisierung des Browsers, zwischen Chrome und Firefox mit einem Code oder über deinen eigenen WebDAV-Ordner.

    Keine Werbung, kein Konto, kein Tracking. Funktioniert offline.

glossary:
  # Card terms checked against Aisleriot and KPatience.
  solitaire: Patience
  deal: Spiel
  game: Partie
  move: Zug
  suit: Farbe
  column: Spalte
  cell: Zelle
  foundation: Ablage
  run: Folge
  par: Par
  daily: Tagesspiel
  streak: Serie
  hint: Tipp
  review: Analyse
  puzzle: Rätsel
  ladder: Leiter
  rung: Sprosse

page:
  title: Eight Off
  blankTitle: Neuer Tab
  uncover: Zurück
  close: Schließen
  cancel: Abbrechen
  dismiss: Ausblenden
  copied: Kopiert
  copyFailed: Nicht kopiert
  play: Eight Off spielen

rank:
  ace: Ass
  two: Zwei
  three: Drei
  four: Vier
  five: Fünf
  six: Sechs
  seven: Sieben
  eight: Acht
  nine: Neun
  ten: Zehn
  jack: Bube
  queen: Dame
  king: König

suit:
  clubs: Kreuz
  diamonds: Karo
  hearts: Herz
  spades: Pik

board:
  label: Eight-Off-Spieltisch
  keysHelp: Mit den Pfeiltasten wählst du eine Karte, die Eingabetaste spielt sie, die Leertaste nimmt sie auf.
  keysList: Das Fragezeichen zeigt alle Tasten.
  card: '{suit}-{rank}'
  column: Spalte {number}
  cell: Zelle {number}
  foundation: '{suit}-Ablage'
  cardAt: '{card}, {pile}'
  cardUnder: '{card}, {pile}, unter {count, plural, one {# Karte} other {# Karten}}'
  emptyPile: '{pile}, leer'

say:
  move: '{card} auf {pile}.'
  autoplay: '{count, plural, one {# weitere Karte wurde} other {# weitere Karten wurden}} abgelegt.'
  undo: Zug zurückgenommen.
  redo: Zug wiederholt.
  restart: Zurück am Anfang des Spiels.
  deal: Spiel {deal} liegt auf dem Tisch.
  pickedUp: '{card} aufgenommen. Wähle einen Stapel und drücke die Leertaste.'
  chosen: '{card} aufgenommen. Wähle das Ziel.'
  putBack: Zurückgelegt.
  needed: 'Als Nächstes benötigt: {cards}.'
  won: Du hast in {count, plural, one {# Zug} other {# Zügen}} gewonnen.

refusal:
  onFoundation: Abgelegte Karten bleiben liegen, außer du nimmst den Zug zurück.
  buried: Diese Karte ist blockiert. Nur Folgen einer Farbe ziehen gemeinsam.
  samePile: Dort liegt die Karte schon.
  cellTaken: In eine Zelle passt nur eine Karte.
  oneCardOnly: Dorthin können Karten nur einzeln.
  kingOnly: In eine leere Spalte darf nur ein König, allein oder mit seiner Folge.
  wrongSuit: Diese Ablage ist für eine andere Farbe.
  aceOnTop: An ein Ass lässt sich nichts anlegen.
  cellsFull: Diese Karte passt nirgends, und alle Zellen sind belegt.
  nowhere: Dafür gibt es noch keinen Platz.
  foundationNeeds: 'Diese Ablage braucht als Nächstes: {card}.'
  columnNeeds: Angelegt wird absteigend in einer Farbe. Dort passt nur {card}.
  tooLong: Für {cards, plural, one {# Karte} other {# Karten}} brauchst du {count, plural, one {# freie Zelle} other {# freie Zellen}}; du hast {empty, number}.

notice:
  stuck: Kein Zug mehr möglich.
  stale: Die Partie ging woanders weiter, daher entfällt dein letzter Zug. Dies ist der aktuelle Stand.
  hint: 'Tipp: {card} auf {pile}. {reason} Noch einmal „Tipp“ führt den Zug aus.'
  lost: Diese Stellung ist nicht lösbar.
  noHint: Für diese Stellung wurde kein Tipp gefunden.
  rewound: 'Zug {number} hat die Partie gekostet: {card} auf {pile}. Von hier aus ist sie noch zu gewinnen.'
  unwinnableDeal: Dieses Spiel ist unlösbar. Aufgeben zählt nicht als Niederlage.
  practice: 'Training: Diese Wiederholung zählt weder als Partie noch für die Serie.'
  gaveUp: Ein neues Spiel. Willst du sehen, was im letzten schiefging?
  restarted: Zurück am Anfang. „Vor“ holt deine Züge zurück.
  alreadyWon: Dein Sieg bleibt. Jeder neue Zug ist Training.
  makingPuzzle: Das Rätsel wird erstellt …
  winnable: Diese Partie ist noch lösbar.
  unfinishedDaily: Dieses Tagesspiel hast du noch nicht beendet. „Tagesspiel“ führt zum heutigen.
  confirmCell: Aufgenommen. Wähle eine freie Zelle, oder zum Zurücklegen noch einmal die Karte.
  confirmLast: Danach bliebe kein Zug mehr. Wenn du ihn trotzdem willst, wähle den markierten Platz.
  noDeal: Die Karten konnten nicht gegeben werden. Versuch es noch einmal.
  badDate: Das Datum in diesem Link ist ungültig.

verdict:
  winnable: Lösbar
  unwinnable: Unlösbar
  unknown: Unklar

problem:
  failed: Der Browser konnte deine letzte Änderung nicht speichern. Spiel ruhig weiter, beim nächsten Zug folgt ein neuer Versuch.
  corrupt: Die gespeicherte Partie war nicht lesbar. Sie wurde beiseitegelegt, und dies ist ein neues Spiel. Gibt es eine synchronisierte Kopie, kehrt die Partie zurück.
  newer: Eine neuere Version dieser Erweiterung hat hier Daten gespeichert. Sie bleiben unberührt, daher werden deine Änderungen erst nach einem Update gespeichert.

tip:
  focus: Neue Tabs starten in der Adressleiste. Esc oder ein Klick auf den Tisch aktiviert die Tasten, ? zeigt sie.
  needed: Ein Klick auf eine Ablage zeigt ihre nächste Karte. Du steckst fest? „Tipp“ kennt den Weg.
  next: Weiter
  done: Alles klar
  goal: Bringe alle Karten auf die vier Ablagen, nach Farben vom Ass zum König. Klicke oder ziehe eine Karte.
  lesson: In 2 Minuten lernen

action:
  toolbar: Spielsteuerung
  undo: Zurück
  redo: Vor
  hint: Tipp
  restart: Neustart
  newGame: Neues Spiel
  daily: Tagesspiel
  statistics: Statistik
  guide: Spielregeln
  settings: Einstellungen
  finish: Alle ablegen
  rewind: Zurück, bis es lösbar ist
  withKey: '{action} ({key})'
  puzzle: Rätsel
  review: Analyse

figure:
  moves: Züge
  par: Par
  bestFound: Bestwert
  time: Zeit
  streak: Serie

level:
  any: Beliebig
  easy: Leicht
  medium: Mittel
  hard: Schwer

deal:
  number: Spiel {deal}
  daily: Spiel vom {date}
  title: Spiel wählen
  current: Auf dem Tisch
  copy: Nummer kopieren
  field: Spielnummer oder Name
  fieldHelp: Jeder Text ergibt ein Spiel, für alle dasselbe.
  play: Spielen
  level: Schwierigkeit zufälliger Spiele
  random: Zufälliges Spiel
  empty: Gib eine Spielnummer oder einen Namen ein.
  range: Eine Spielnummer ist eine ganze Zahl von 1 bis {max, number}.
  tooLong: Ein Spielname darf höchstens {max, plural, one {# Zeichen} other {# Zeichen}} haben.
  readsName: Das wird als Name gelesen, nicht als Nummer. Ein Name ergibt für alle dasselbe Spiel.

leave:
  title: Partie aufgeben?
  unseen: Gemeint ist deine eigene Partie ({deal}), nicht die, die du gerade siehst.
  loss: Sie zählt dann als Niederlage.
  streak: Sie zählt dann als Niederlage und beendet deine Serie von {count, plural, one {# Sieg} other {# Siegen}}.
  unwinnable: Dieses Spiel ist unlösbar, daher zählt Aufgeben nicht als Niederlage.
  daily: Du hast das Tagesspiel vom {date} noch nicht beendet. Öffnest du ein anderes Datum, gehen die Züge verloren.
  restartTitle: Dieses Spiel neu starten?
  restart: Du spielst es bereits. Ein Neustart ist keine Niederlage, und „Vor“ holt deine Züge zurück.
  stay: Weiterspielen
  confirm: Aufgeben

offer:
  regular: Du hast auch auf einem anderen Gerät gespielt. Welche Partie möchtest du behalten?
  daily: Du hast das Tagesspiel auch auf einem anderen Gerät gespielt. Welche Partie möchtest du behalten?
  mine: Diese behalten
  theirs: Andere übernehmen
  summary: '{deal}, {count, plural, one {# Zug} other {# Züge}}'

win:
  title: Gewonnen!
  titleAtPar: Eine perfekte Partie
  titleDaily: Tagesspiel gelöst
  atPar: Kürzer geht es nicht.
  overPar: '{count, plural, one {# Zug} other {# Züge}} über Par.'
  overBest: '{count, plural, one {# Zug} other {# Züge}} mehr als die beste gefundene Lösung.'
  atBest: Der Computer hat nichts Kürzeres gefunden.
  helped: Mit Hilfe gewonnen, daher kein Rekord.
  late: Nachträglich gelöst, zählt daher nicht für die Serie.
  replay: Noch einmal
  watch: Lösung ansehen
  copy: Ergebnis kopieren
  today: Heutiges Spiel
  back: Zu meiner Partie
  result: 'Eight Off, Tagesspiel vom {date}: {moves} in {time}'
  resultMoves: '{count, plural, one {# Zug} other {# Züge}}'
  resultPar: '{moves} (Par {par})'
  resultBest: '{moves} (Bestwert {par})'
  titlePractice: Im Training gewonnen
  reopened: Die Statistik wurde zurückgesetzt, also ist dieser Tag offen. Eine Wiederholung zählt.
  pin: Hefte Eight Off im Erweiterungsmenü des Browsers an, dann sind deine Serien nur einen Klick entfernt.

aid:
  used: Mit {aids} gespielt.
  result: '{result}, mit {aids}'
  column: Gespielt mit
  none: nichts
  hint: Hilfe
  undo: Rücknahmen
  verdict: der Anzeige „Lösbar“

honour:
  first: Dein erster Sieg
  time: 'Neuer Rekord: Bestzeit'
  moves: 'Neuer Rekord: wenigste Züge'
  longest: 'Neuer Rekord: längste Serie'
  wins: '{count, plural, one {# Sieg} other {# Siege}} in Folge'
  days: '{count, plural, one {# Tag} other {# Tage}} in Folge'

watch:
  label: Die Par-Lösung
  progress: Zug {number} von {total}
  previous: Vorheriger Zug
  next: Nächster Zug
  play: Abspielen
  pause: Pause
  stop: Wiedergabe beenden

explain:
  par: Par ist die kleinste Zugzahl, die gewinnt. Züge auf eine Ablage zählen nicht.
  cell: Platz für eine Karte
  needed: Fehlt
  marked: Die Ablagen brauchen jetzt die markierten Karten.

side:
  cell: Zelle
  again: Noch einmal

lesson:
  title: Einführung
  start: Zur Einführung in zwei Minuten
  step: Schritt {number} von {total}
  skip: Überspringen
  keys: 'Mit der Tastatur: Die Pfeiltasten wählen eine Karte, die Eingabetaste spielt sie.'
  stray: Das ist erlaubt, aber folge vorerst dem Pfeil.
  foundationTitle: Ablagen
  foundationText: Du gewinnst, wenn alle Karten auf den vier Ablagen liegen. Jede nimmt eine Farbe auf, vom Ass bis zum König.
  foundationTask: Klicke auf das Pik-Ass oder ziehe es auf seine Ablage.
  pickTask: Klicke auf das Pik-Ass und dann auf seine Ablage.
  cellTitle: Zellen
  cellText: Jede der acht Zellen nimmt eine beliebige Karte auf. So gräbst du die Karten aus, die du brauchst.
  cellTask: Die Herz-Neun verdeckt ein Ass. Lege sie in eine Zelle.
  buildTitle: Absteigend anlegen
  buildText: In den Spalten passt eine Karte nur auf die nächsthöhere ihrer Farbe. Das spart eine Zelle.
  buildTask: Lege die Herz-Sieben auf die Herz-Acht.
  kingTitle: Könige
  kingText: Die freigespielten Karten sind auf den Ablagen, und eine Spalte ist leer. Nur ein König darf hinein.
  kingTask: Lege den Pik-König in die leere Spalte.
  runTitle: Folgen
  runText: Eine Folge in einer Farbe zieht gemeinsam, als ein Zug. Sie darf eine Karte mehr haben, als Zellen frei sind.
  runTask: Lege die Pik-Dame auf den König. Bube und Zehn ziehen mit.
  parTitle: Par
  parText: Par ist die kleinste Zugzahl, die gewinnt. Züge auf eine Ablage zählen nicht, und „Zurück“ und „Tipp“ helfen immer.
  parTask: 'Jetzt du allein: Befreie die Dreien und gewinne in zwei Zügen.'
  doneTitle: Du kennst das Spiel
  doneText: Das sind alle Regeln. Dein eigenes Spiel wartet, und jeder neue Tab macht dort weiter, wo du warst.
  play: Spielen

review:
  working: Züge werden geprüft
  overPar: '{count, plural, one {# Zug} other {# Züge}} über Par'
  lostAt: Verloren in Zug {number}
  winnable: Es war noch zu gewinnen
  unwinnable: Dieses Spiel ist unlösbar
  unfinished: Der Computer wurde nicht fertig
  moves: Die Züge der Partie
  graph: Verschenkte Züge
  move: Zug {number}
  end: Ende
  best: Einer der besten Züge
  wasted: '{count, plural, one {# Zug} other {# Züge}} verschenkt'
  lost: Kostete die Partie
  afterLoss: Schon verloren
  unknown: Noch offen
  unproven: '{verdict} (nicht bewiesen)'
  played: Dein Zug
  better: Besser
  wayOn: So geht es weiter
  watch: Die beste Lösung ab hier ansehen
  nextMistake: Nächster Fehler
  retry: Ab hier neu
  back: Zurück zur Analyse
  resume: Versuch fortsetzen

takeaway:
  title: Fazit
  foundation: In Zug {number} ging {card} nicht auf die Ablage, obwohl das möglich war.
  idle: In Zug {number} ging {card} nur zur Seite, und nichts wurde frei.
  missedBuild: In Zug {number} ging {card} in eine Zelle, obwohl sich eine Karte anlegen ließ.
  emptyColumn: Zug {number} leerte eine Spalte, für die kein König bereit war.
  lastCell: In Zug {number} ging {card} in die letzte freie Zelle.
  buried: Zug {number} legte {card} über {needed}, die nächste Karte für die Ablage.
  cell: In Zug {number} ging {card} in eine Zelle.
  build: In Zug {number} wurde {card} angelegt.
  king: In Zug {number} ging der {card} in eine leere Spalte.
  wasted: Das kostete {count, plural, one {# Zug} other {# Züge}}; besser war {card} auf {pile}.
  lost: Das kostete die Partie; mit {card} auf {pile} wäre sie lösbar geblieben.
  onCourse: Keiner dieser Züge war verschenkt, und {count, plural, one {# weiterer Zug hätte} other {# weitere Züge hätten}} gewonnen.
  flawless: 'Keiner dieser Züge war verschenkt: Kürzer lässt sich nicht gewinnen.'
  unwinnable: Kein Zug war schuld, denn dieses Spiel ist nicht lösbar.
  unproven: Für keinen dieser Züge ließ sich ein Fehler beweisen.

retry:
  title: Neuer Versuch ab Zug {number}
  free: Das zählt nicht, und deine eigene Partie wartet.
  wonAtPar: Mit Par gewonnen
  before: In der Partie hast du ab hier {count, plural, one {# Zug} other {# Züge}} gebraucht.
  saved: 'Das {count, plural, one {ist # Zug} other {sind # Züge}} weniger als in der Partie.'
  rescued: Du hast eine verlorene Partie doch noch gewonnen.

puzzle:
  number: Rätsel {number}
  winIn: Gewinne in {count, plural, one {# Zug} other {# Zügen}}
  free: Züge auf eine Ablage zählen nicht.
  right: Richtig. Noch {count, plural, one {# Zug} other {# Züge}}.
  wasted: 'Der nicht: So dauert es {count, plural, one {# Zug} other {# Züge}} länger.'
  lost: 'Der nicht: Damit verlierst du.'
  takeBack: Zurücknehmen
  solved: Gelöst
  count: Gelöste Rätsel
  next: Nächstes Rätsel
  own: Aus deinen Partien ({count, number})
  ownTitle: Dein Spiel {deal}, Zug {number}
  ownTask: Finde einen der besten Züge
  ownText: Hier lagst du einmal daneben. Ein Zug genügt.
  helped: Mit einem Tipp gelöst, daher zählt es nicht.
  later: Es kommt später wieder, für einen neuen ersten Versuch.

run:
  rules: Jedes Rätsel ist schwerer als das vorige. Es gibt keinen Tipp und kein Zurück, und drei Fehler beenden die Serie.
  missed: Daneben
  wrong: Nach diesem Zug war das Ziel nicht mehr zu erreichen.
  over: Die Serie ist zu Ende
  record: Das ist deine beste Serie.
  solved: Gelöst
  misses: Fehler
  best: Beste Serie
  hardness: Stufe
  answer: Lösung ansehen
  again: Neue Serie

ladder:
  title: Leiter
  rung: Sprosse
  onRung: Sprosse {number}
  game: Leiter, Sprosse {number}
  cells: '{count, plural, one {# Zelle} other {# Zellen}}'
  rules: Kein Zurück, keine Tipps. Jedes Spiel ist lösbar, und eine Niederlage kostet eine Sprosse.
  toClimb: Noch {count, plural, one {# Sieg} other {# Siege in Folge}} bis zur nächsten Sprosse.
  top: Das ist die oberste Sprosse. Die Siegesserie zählt weiter.
  won: Gewonnen. {onward}
  climbed: Hinauf auf Sprosse {number}, mit einer Zelle weniger.
  lost: Verloren. Es geht auf Sprosse {number} weiter. Die Analyse zeigt den Weg zum Sieg.
  fell: Verloren. Hinab auf Sprosse {number}. Die Analyse zeigt den Weg zum Sieg.
  contested: Dieses Spiel wurde in zwei Browsern gespielt. Die zuerst gemachten Züge zählen, also geht es hier weiter.
  run: Siege in Folge
  bestRun: Rekord
  giveUp: Aufgeben
  giveUpTitle: Diese Partie aufgeben?
  giveUpText: Sie zählt als Niederlage, und es geht hinab auf Sprosse {number}.
  next: Nächstes Spiel

modes:
  title: Weitere Spielarten
  ladderText: Weniger Zellen, kein Zurück
  run: Rätselserie
  runText: Bis zum dritten Fehler

share:
  action: Teilen
  hint: Kopiert dein Ergebnis und eine Herausforderung, ohne etwas zu verraten
  result: 'Eight Off: {moves} in {time}'
  challenge: Unterbietest du {count, plural, one {# Zug} other {# Züge}}?
  toBeat: 'Zu schlagen: {count, plural, one {# Zug} other {# Züge}}'
  beaten: Du hast {count, plural, one {# Zug} other {# Züge}} unterboten.
  matched: 'Gleichstand: {count, plural, one {# Zug} other {# Züge}}.'
  best: 'Dein Bestwert in diesem Spiel: {count, plural, one {# Zug} other {# Züge}}'
  neverWon: Dieses Spiel hast du schon gespielt, aber nicht gewonnen.
  challengeAtPar: Schaffst du auch {count, plural, one {# Zug} other {# Züge}}?
  toMatch: 'Zu erreichen: {count, plural, one {# Zug} other {# Züge}}'
  helped: '{count, plural, one {# Zug} other {# Züge}} mit Hilfe erreicht, daher zählt es nicht.'

history:
  title: Verlauf
  open: Verlauf und Trends
  games: Partien
  count: '{count, plural, one {# Partie} other {# Partien}}'
  reading: Ältere Partien werden gelesen…
  date: Datum
  deal: Spiel
  name: Name
  level: Schwierigkeit
  result: Ergebnis
  overPar: Über Par
  seconds: Sekunden
  actions: Aktionen
  all: Alle
  kind: Art der Partie
  regular: Normal
  review: Analyse
  replay: Noch einmal
  noMoves: Züge nicht gespeichert
  noMatch: Keine Partie passt zu diesen Filtern.
  notKept: Diese Partie ist nicht im Verlauf dieses Browsers.
  unreadable: Einige Partien konnten nicht gelesen werden und fehlen hier.
  export: CSV exportieren
  separator: Trennzeichen
  comma: mit Kommas
  semicolon: mit Semikolons
  separatorHelp: Zeigt deine Tabellenkalkulation alles in einer Spalte, wähle das andere Zeichen.
  trends: Trends
  overall: Gesamt
  byLevel: Nach Stufe
  table: Tabelle
  hour: Pro Stunde
  day: Pro Tag
  week: Pro Woche
  month: Pro Monat
  year: Pro Jahr
  winRateNote: Normale Partien
  overParNote: Normale Siege ohne Hilfe
  trend: '{series}: von {first} ({from}) auf {last} ({to}).'
  noTrend: Noch keine solchen Partien.
  emptyText: Jede gewonnene oder aufgegebene Partie steht dann hier, bereit zur Analyse.

mistakes:
  title: Teuerste Fehler
  reviewed: 'Zuletzt analysierte Partien: {count, number}'
  lost: '{count, plural, one {# Partie} other {# Partien}} verloren'
  puzzles: Rätsel ({count, number})
  later: Später mehr
  foundation: Ablage übersehen
  idle: Zug, der nichts frei macht
  missedBuild: Zelle statt Anlegen
  emptyColumn: Spalte ohne König geleert
  lastCell: Letzte Zelle belegt
  buried: Benötigte Karte verdeckt
  cell: Falsche Karte in die Zelle
  build: Falsch angelegt
  king: Falscher Königszug

reason:
  foundation: Ein Zug auf die Ablage zählt nicht und schadet nie.
  free: 'Das befreit eine Karte für die Ablage: {card}.'
  dig: So kommt {card} frei und in {moves, plural, one {# Zug} other {# Zügen}} auf die Ablage.
  landing: So kann {card} in {moves, plural, one {# Zug} other {# Zügen}} auf {onto}.
  column: So bekommt der {card} in {moves, plural, one {# Zug} other {# Zügen}} eine leere Spalte.
  cell: Das macht eine Zelle frei, und {card} kommt in {moves, plural, one {# Zug} other {# Zügen}} auf die Ablage.
  win: Das gewinnt in {count, plural, one {# Zug} other {# Zügen}}.

stats:
  played: Gespielt
  won: Gewonnen
  winRate: Siegquote
  streak: Siegesserie
  bestStreak: Beste Serie
  bestTime: Bestzeit
  averageTime: Zeit im Schnitt
  fewestMoves: Wenigste Züge
  winsAtPar: Siege mit Par
  overPar: Über Par im Schnitt
  dailyStreak: Tagesserie
  bestDailyStreak: Beste Tagesserie
  recentSummary: 'Letzte Partien: {won, number} gewonnen, {lost, number} verloren'
  resultWon: Gewonnen
  resultHelped: Mit Hilfe
  resultLost: Verloren
  emptyTitle: Noch keine Partie beendet
  emptyText: Öffne einen neuen Tab und mach ein paar Züge. Hier sammeln sich deine Siege und Serien.
  onlyDailies: Hier zählen normale Partien. Deine Tagesspiele stehen im Kalender.
  unreadable: Der Browser konnte deine Statistik nicht lesen.
  corrupt: Einige gespeicherte Ergebnisse waren nicht lesbar. Sie bleiben erhalten; ein Backup oder die Synchronisierung kann sie wiederherstellen.
  newer: Deine Ergebnisse stammen von einer neueren Version dieser Erweiterung. Aktualisiere sie, um die Ergebnisse zu sehen.
  tabResults: Ergebnisse
  tabDaily: Tagesspiel
  tabBackup: Backup
  whatCounts: Siege mit Hilfe zählen zur Durchschnittszeit, aber nicht für Bestzeit, Züge und Par.
  unhelpedStreak: Serie ohne Hilfe
  bestUnhelpedStreak: Beste ohne Hilfe

calendar:
  previous: Vorheriger Monat
  next: Nächster Monat
  todayDone: Das heutige Spiel ist gelöst.
  todayOpen: Das heutige Spiel wartet.
  play: Spielen
  solved: Gelöst
  late: Nachträglich gelöst
  day: '{date}: {state}'

rest:
  title: Ruhetage
  help: Sie unterbrechen die Tagesserie nicht und zählen, wenn du sie löst.
  day: Ruhetag
  offer: Mit {days} als Ruhetagen steht deine Tagesserie wieder bei {count, number}.
  accept: Serie retten
  decline: Nein, danke

sync:
  unavailable: Die Synchronisierung ist in diesem Browser nicht verfügbar. Deine Partien sind hier gespeichert, ein neuer Versuch folgt.
  quota: Der Sync-Speicher des Browsers ist voll oder ausgelastet. Deine Partien sind hier gespeichert, ein neuer Versuch folgt.
  failed: Die Synchronisierung schlägt fehl. Deine Partien sind hier gespeichert, ein neuer Versuch folgt.
  newer: Ein anderes Gerät nutzt eine neuere Version. Aktualisiere die Erweiterung hier, um alle seine Partien zu sehen.

syncPage:
  title: Synchronisierung
  browser: Die Synchronisierung des Browsers
  reaches: Ist sie für Erweiterungen eingeschaltet, bringt sie Statistik, Partien, Einstellungen, Links und den neuesten Verlauf zu {browser} auf deinen anderen Computern.
  reachesNot: Andere Browser erreicht sie nicht, und diese Seite sieht nicht, ob sie eingeschaltet ist.
  uninstall: Deinstallieren löscht deine Partien hier, bei Chrome auch auf allen synchronisierten Computern. Speichere vorher ein Backup, oder schalte die Synchronisierung ein und bewahre deinen Sync-Code auf.
  backup: Backup speichern
  received: 'Zuletzt empfangen: {time}'
  nothingReceived: Noch nichts empfangen
  devices: Deine Browser
  noDevices: Kein anderer Browser hat sich gemeldet.
  thisOne: Dieser Browser
  played: 'Zuletzt gespielt: {time}'
  notPlayed: Noch nicht gespielt
  rename: '{name} umbenennen'

join:
  title: Sind das deine Partien?
  games: 'Gefundene Partien: {games, number}'
  browsers: 'Von: {names}'
  text: Keine davon ist in diesem Browser. Beim Verbinden werden sie für immer mit den Partien hier zusammengeführt. Gehören sie jemand anderem, brich ab.
  confirm: Ja, zusammenführen

syncCode:
  title: Eine Partie in all deinen Browsern
  titleOn: Die Synchronisierung per Code ist an
  where: Deine Partien, Links und Einstellungen gehen an einige öffentliche Server, auf diesem Gerät verschlüsselt, sodass dort niemand sie lesen kann. Wie jede Website sehen diese Server deine Netzwerkadresse.
  first: 1. Hol dir im ersten Browser einen Code
  make: Meine Browser synchronisieren
  second: 2. Gib ihn in jedem weiteren ein
  join: Verbinden
  next: 'Öffne in deinem anderen Browser diese Seite und gib diesen Code ein:'
  copy: Code kopieren
  save: Als Datei speichern
  fileText: Das ist dein Sync-Code für Eight Off. Gib ihn in einem beliebigen Browser auf der Seite „Synchronisierung“ ein, um deine Partien dort zu haben.
  holder: 'Behalte ihn für dich: Wer den Code hat, kann deinen Fortschritt lesen und ändern. Nach einer Neuinstallation bringt er deine Partien zurück.'
  show: Code anzeigen
  current: 'Server, die nachweislich den neuesten Stand dieses Browsers haben: {count, number} von {all, number}'
  sending: Es wird noch gesendet. Ein langer Verlauf geht nach und nach, solange der Browser offen ist.
  working: Die Server werden kontaktiert…
  change: Code ändern
  changeTitle: Code ändern?
  changeText: Ein verlorenes Gerät bekommt dann nichts Neues mehr, und die Server werden gebeten, die alten Daten zu löschen. Deine Partien bleiben hier. Jeder deiner anderen Browser braucht den neuen Code.
  leave: Nicht mehr synchronisieren
  leaveText: Alles bleibt in diesem Browser.
  noArchive: 'Die Server werden von Freiwilligen betrieben und sind kein Archiv. Speichere also ab und zu ein Backup. Sie bekommen mindestens die {games, plural, one {neueste # Partie} other {neuesten # Partien}} deines Verlaufs.'
  toWebdav: WebDAV verwenden
  heard: 'Zuletzt gemeldet: {time}'

codeProblem:
  noCode: Gib den Code ein, den dein erster Browser zeigt.
  shortCode: Das ist zu kurz. Ein Code hat 32 Buchstaben und Ziffern.
  mistyped: Dieser Code enthält einen Fehler oder ist kein Sync-Code. Vergleiche ihn mit dem in deinem ersten Browser.
  severalCodes: Dieser Text enthält mehr als einen Code. Gib nur den gewünschten ein.
  longText: Dieser Text ist zu lang. Gib nur den Code ein.
  noData: Der Code stimmt, aber die Server haben nichts dazu. Öffne einen neuen Tab in dem Browser, aus dem er stammt, warte kurz und versuche es noch einmal.
  codeChanged: Dieser Code wurde in einem anderen Browser geändert. Gib den neuen von dort ein. Deine Partien sind hier sicher.
  password: Der in diesem Browser gespeicherte Code ist beschädigt. Gib ihn noch einmal ein. Deine Partien sind hier sicher.
  permission: Die Erlaubnis des Browsers, diese Daten zu senden, wurde verweigert oder entzogen. Erteile sie, um zu synchronisieren.
  clock: Die Uhr dieses Computers geht falsch, daher lehnen die Server seine Daten ab. Stelle Datum, Uhrzeit und Zeitzone ein und versuche es noch einmal.
  unreachable: Keiner der Server ist erreichbar. Vielleicht bist du offline, oder eine Firewall sperrt sie. Stattdessen kann ein Backup oder WebDAV deine Partien übertragen.
  refused: Keiner der Server nimmt gerade die Daten dieses Browsers an. Er versucht es wieder. Stattdessen kann ein Backup oder WebDAV deine Partien übertragen.

relayList:
  title: Erweitert
  help: Die Server (Nostr-Relays), einer pro Zeile. Deine Browser müssen mindestens einen gemeinsam haben.
  save: Liste speichern
  reset: Zurück zur Standardliste
  notRelay: „{word}“ ist keine Relay-Adresse. Sie sollte aussehen wie wss://relay.example.com.
  insecureRelay: „{word}“ hat keine verschlüsselte Verbindung. Nimm eine Adresse, die mit wss:// beginnt.
  manyRelays: Die Liste fasst höchstens {most, plural, one {# Server} other {# Server}}.

relayState:
  current: Hat den neuesten Stand
  waiting: Noch keine Antwort
  sending: Wird gesendet
  unreachable: Nicht erreichbar
  busy: Bittet zu warten
  clock: Meldet eine falsche Uhrzeit
  refused: Nimmt die Daten nicht an

webdav:
  title: Dein WebDAV-Ordner
  intro: Ein Ordner auf deiner Nextcloud, deinem NAS oder WebDAV-Server überträgt alles, auch den ganzen Verlauf, zwischen Chrome, Edge und Firefox. Verbinde ihn in jedem einmal.
  address: Adresse des Ordners oder der Nextcloud
  user: Benutzername
  password: App-Passwort
  passwordStays: Das Passwort wird nur in diesem Browser gespeichert.
  copies: Löschst du deinen Verlauf, verschwindet er auch aus deinem WebDAV-Ordner. Ein Server wie Nextcloud behält aber Kopien im Papierkorb und in älteren Dateiversionen, bis du sie dort löschst.
  connect: Verbinden
  working: Server wird kontaktiert …
  syncNow: Jetzt synchronisieren
  disconnect: Trennen
  allow: Zugriff erlauben
  open: Adresse öffnen
  reached: 'Letzter Kontakt: {time}'
  retry: 'Nächster Versuch: {time}'

webdavProblem:
  address: 'Das ist keine Webadresse. Sie sollte so aussehen: https://cloud.example.com.'
  insecure: Nimm eine https-Adresse. Mit http könnten andere dein Passwort lesen.
  loginInAddress: Benutzername und Passwort gehören in ihre Felder, nicht in die Adresse.
  userName: Ein Benutzername darf keinen Doppelpunkt enthalten.
  permission: Die Berechtigung für diesen Server wurde im Browser verweigert oder entzogen. Erlaube den Zugriff.
  password: Benutzername oder Passwort ist falsch. Bis zur neuen Eingabe gibt es keinen weiteren Versuch.
  loginKind: Der Server nimmt diese Art der Anmeldung (Basic-Authentifizierung) nicht an. Nutze ein App-Passwort oder schalte sie dort ein.
  unreadable: Der Server listet die Dateien des Ordners auf, lässt diesen Benutzer aber nicht alle lesen. Erlaube dort Downloads.
  shares: Unter dieser Adresse lässt sich nichts speichern, sie listet nur Ordner auf. Hänge den Namen eines Ordners an, in den du schreiben darfst.
  payment: Der Anbieter verlangt eine Zahlung. Prüfe, ob dein Tarif WebDAV enthält und noch gilt.
  downloadRedirect: Der Server leitet Downloads zu einem anderen Host um, von dem dieser Browser nicht lesen kann. Stelle den Server so ein, dass er Dateien selbst ausliefert (oft Proxy genannt).
  forbidden: Der Server verweigert den Zugriff auf den Ordner. Prüfe Adresse und Rechte.
  notWebdav: Das ist eine Webseite, kein WebDAV-Ordner. Die WebDAV-Adresse steht in den Einstellungen des Servers.
  redirect: Der Server leitet zu einer anderen Adresse um. Verbinde dich mit dieser, wenn du ihr vertraust.
  certificateOrAway: Entweder ist das Zertifikat nicht vertrauenswürdig oder der Server nicht erreichbar. Öffne die Adresse, dann nennt der Browser den Grund.
  unreachable: Der Server ist nicht erreichbar. Prüfe Netzwerk und Adresse.
  timeout: Der Server hat zu lange nicht geantwortet. Versuche es später erneut.
  readOnly: Der Ordner ist schreibgeschützt. Erlaube das Schreiben oder wähle einen anderen.
  full: Der Server ist voll. Gib dort Speicher frei.
  uploadLimit: Der Server lehnt eine Datei als zu groß ab. Erhöhe sein Upload-Limit.
  hugeReply: Die Antwort des Servers ist zu groß. Wähle einen anderen Ordner.
  busy: Der Server ist ausgelastet und bittet um Geduld. Versuche es später erneut.
  serverError: Der Server meldet einen Fehler. Versuche es später erneut.
  notKept: Der Server hat eine Datei nicht unverändert behalten. Prüfe ihn oder wähle einen anderen Ordner.

backup:
  exportText: Ein Backup überträgt Ergebnisse, Partien und Einstellungen in einen anderen Browser. Deinstallieren löscht deine Partien hier, bei Chrome auch auf allen synchronisierten Computern. Speichere vorher ein Backup, oder schalte die Synchronisierung ein und bewahre deinen Sync-Code auf.
  saveFile: Datei speichern
  copyCode: Code kopieren
  code: Backup-Code
  field: Backup-Code einfügen
  check: Code prüfen
  chooseFile: Datei wählen
  previewTitle: 'Dieses Backup fügt hinzu:'
  nothingNew: Alles aus diesem Backup ist schon vorhanden.
  addPlayed: Gespielte Partien
  addWon: Gewonnene Partien
  addDailies: Gelöste Tagesspiele
  addGames: Laufende Partien
  addSettings: Einstellungen
  addHistory: Partien mit ihren Zügen
  addLinks: Links
  addPuzzles: Rätsel
  asks: Hier läuft schon eine Partie. Am Spieltisch wirst du gefragt, welche bleiben soll.
  partial: Ein weiteres Backup in diesem Text ist nicht lesbar und wird ausgelassen.
  resetHistory: Auch den Verlauf der Partien und ihre Züge löschen
  import: Importieren
  checking: Das Backup wird geprüft …
  importing: Das Backup wird importiert …
  imported: Das Backup wurde importiert.
  empty: Es gibt nichts zu importieren. Füge einen Code ein oder wähle eine Datei.
  tooLarge: Das ist zu groß für ein Backup. Die Grenze liegt bei {size}.
  truncated: Dieses Backup ist unvollständig. Kopiere es ganz und versuche es erneut.
  damaged: Dieses Backup ist beschädigt und nicht lesbar.
  foreign: Das ist kein Backup von Eight Off.
  newer: Dieses Backup stammt von einer neueren Version. Aktualisiere zuerst die Erweiterung.
  failed: Im Speicher des Browsers trat ein Fehler auf. Es wurde nichts geändert.
  reset: Statistik zurücksetzen
  resetTitle: Gesamte Statistik zurücksetzen?
  resetText: Ergebnisse, Serien, die Leiter und gelöste Tagesspiele werden auf null gesetzt, auch auf synchronisierten Geräten. Ein Backup kann sie zurückholen.
  resetBackup: Zuerst Backup speichern
  resetConfirm: Zurücksetzen
  resetDone: Die Statistik wurde zurückgesetzt.
  pageTitle: Sichern und wiederherstellen
  pageText: Zum Wiederherstellen drücke „Datei wählen“ und wähle dein Backup. Du siehst, was es hinzufügt, bevor sich etwas ändert.
  saving: Dein Backup wurde an die Downloads des Browsers übergeben. Fragt er nach dem Speicherort, antworte, bevor du diesen Tab schließt.
  importedAsks: 'Das Backup wurde importiert. Auf dem Tisch warten zwei Partien: Wähle dort, welche bleibt.'
  eraseDone: Die Statistik ist zurückgesetzt und der Verlauf gelöscht.
  addLadder: Partien auf der Leiter

popup:
  continue: Fortsetzen
  progress: '{count, plural, one {# Zug} other {# Züge}} · {time}'
  untouched: Spielbereit
  finished: Gewonnen
  practice: Training
  choice: Zwei Partien warten auf deine Wahl

settings:
  language: Sprache
  browserLanguage: Automatisch ({name})
  theme: Design
  system: System
  light: Hell
  dark: Dunkel
  table: Tisch
  felt: Filz
  ocean: Ozean
  plum: Pflaume
  clay: Lehm
  slate: Schiefer
  speed: Animation
  'off': Aus
  slow: Langsam
  normal: Normal
  fast: Schnell
  fourColour: Vierfarbiges Blatt
  leftHanded: Layout für Linkshänder
  ease: Augen und Hände
  largePrint: Große Schrift
  clickToPlace: Ein Klick nimmt auf, ein Klick legt ab
  play: Spiel
  autoplay: Karten automatisch ablegen
  hideTimer: Zeit ausblenden
  sounds: Dezente Töne
  liveVerdict: Anzeigen, ob die Partie noch lösbar ist
  shortcuts: Kürzel mit einzelnen Tasten
  badge: Siegesserie am Symbol der Erweiterung zeigen
  cover: Neue Tabs verdecken
  coverFooter: Die Leiste unten in Chromes neuem Tab nennt das Spiel, auch wenn es verdeckt ist. Mit einem Rechtsklick darauf kannst du sie ausblenden.
  newTab: Neuer Tab
  opensWith: Ein neuer Tab zeigt
  game: Meine Partie
  daily: Das Tagesspiel
  puzzle: Ein Rätsel
  start: Uhr und Links
  clock: Uhr
  auto: Automatisch
  hours12: 12 Stunden
  hours24: 24 Stunden
  links: Links, Lesezeichen und Suche
  look: Aussehen
  streaks: Serien
  data: Partien sichern

photo:
  title: Dein Foto
  choose: Foto wählen
  change: Ändern
  working: Einen Moment …
  remove: Entfernen
  onTable: Auch hinter den Karten
  help: Es erscheint hinter der Uhr und bleibt auf diesem Gerät. Bis {megabytes, number} MB und {megapixels, plural, one {# Megapixel} other {# Megapixel}}.

photoProblem:
  empty: Diese Datei ist leer.
  tooManyBytes: Diese Datei ist zu groß. Die Grenze liegt bei {megabytes, number} MB.
  tooManyPixels: Dieses Bild ist zu groß. Die Grenze liegt bei {megapixels, plural, one {# Megapixel} other {# Megapixeln}}.
  notPicture: Diese Datei ist kein Bild, das der Browser lesen kann. Wähle ein JPEG, PNG, WebP oder AVIF.
  heic: Dieses Foto hat das Format HEIC, das der Browser nicht lesen kann. Speichere es zuerst als JPEG.
  damaged: Der Browser konnte dieses Bild nicht lesen. Die Datei ist vielleicht beschädigt oder unvollständig.
  notSaved: Der Browser konnte das Foto nicht speichern. Vielleicht ist der Speicher voll.

stall:
  text: Diese Partie wartet seit einigen Tagen.
  ask: Ist sie noch lösbar?

links:
  title: Links
  andSearch: Links und Suche
  addYours: Links hinzufügen
  edit: Links bearbeiten
  more: Weitere Links
  all: Alle zeigen
  none: Seiten, die du jeden Tag öffnest, sind hier nur einen Klick entfernt.
  address: Adresse
  name: Name (optional)
  add: Hinzufügen
  save: Speichern
  undo: Rückgängig
  change: '{name} bearbeiten'
  remove: '{name} entfernen'
  move: '{name} verschieben'
  moveHelp: Zum Umsortieren einen Griff ziehen oder darauf die Pfeiltasten drücken.
  added: '{name} hinzugefügt.'
  addedSeveral: 'Hinzugefügte Links: {total, number}.'
  saved: '{name} gespeichert.'
  removed: '{name} entfernt.'
  moved: '{name} steht jetzt an Stelle {place} von {total}.'
  options: In neuen Tabs
  showLinks: Links anzeigen
  topSites: Meistbesucht
  showTopSites: Meistbesuchte Seiten
  showIcons: Seitensymbole aus dem Browser
  showSearch: Suchfeld
  symbol: Kürzel oder Emoji
  dropHelp: Du kannst auch eine Liste von Adressen einfügen oder einen Link auf die Seite ziehen.
  leftOut: 'Nicht hinzugefügt: {total, number}.'
  offerIcons: Das eigene Symbol jeder Seite zeigen? Der Browser hat die Symbole besuchter Seiten schon, es wird also nichts heruntergeladen.
  useIcons: Symbole zeigen
  keepLetters: Buchstaben behalten
  privacy: Deine Links werden synchronisiert. Lesezeichen, meistbesuchte Seiten und Symbole bleiben in diesem Browser, der dich vorher fragt.
  denied: Der Browser hat die Berechtigung nicht erteilt.
  hide: '{name} ausblenden'
  unhide: Ausgeblendete Seiten wieder zeigen
  search: Suchen
  browserTab: Neuer Tab des Browsers

linkRefusal:
  empty: Gib eine Adresse ein, etwa example.com.
  scheme: Nur Adressen mit http oder https sind als Link möglich.
  malformed: Das ist keine Webadresse. Beispiele sind example.com und https://example.com/seite.
  noEnding: Der Adresse fehlt die Endung, wie in example.com. Für einen Computer im eigenen Netzwerk beginne mit http://.
  several: Gib hier nur eine Adresse ein. Mehrere kannst du im Formular oben hinzufügen.
  password: Lass Benutzername und Passwort in der Adresse weg, denn Links werden synchronisiert und stehen in Backups.
  tooLong: Eine Adresse darf höchstens {length, plural, one {# Zeichen} other {# Zeichen}} haben.
  duplicate: Zu dieser Adresse hast du schon einen Link.
  tooMany: Es ist Platz für {total, plural, one {# Link} other {# Links}}. Entferne zuerst einen.
  noRoom: Zusammen wären deine Adressen zu lang zum Synchronisieren. Kürze oder entferne eine lange.
  symbol: Auf eine Kachel passen zwei Buchstaben oder ein Emoji.
  longList: Der Text ist zu lang. Eine Liste darf höchstens {length, plural, one {# Zeichen} other {# Zeichen}} haben.

bookmarks:
  title: Lesezeichen
  bar: Lesezeichenleiste
  choose: Angezeigter Ordner
  more: Mehr
  unnamed: Ordner ohne Namen
  leave: '{name} verlassen'
  empty: Keine Webseiten in diesem Ordner.
  gone: Den gewählten Ordner gibt es nicht mehr, daher erscheint die Lesezeichenleiste.
  leftOut: 'Lesezeichen werden nur gelesen, nie geändert. Es erscheinen nur Webseiten: keine Bookmarklets, Dateien oder Browserseiten.'

keys:
  title: Tastenkürzel
  cards: Karten
  game: Spiel
  arrows: Karte wählen
  enter: Karte spielen
  space: Karte aufnehmen oder hinlegen
  escape: Karte zurücklegen
  columns: Aus/in Spalte spielen
  cells: Aus/in Zelle spielen
  toCell: Karte in eine Zelle legen
  needed: Nächste Karten für die Ablagen zeigen
  cover: Alle neuen Tabs verdecken oder aufdecken
  list: Tastenkürzel anzeigen
  nameEnter: Eingabe
  nameSpace: Leertaste
  nameEscape: Esc
  nameShift: Umschalt
  nameControl: Strg
  layout: Bei den Zifferntasten zählt ihre Position, unabhängig von der Tastaturbelegung.

guide:
  dealTitle: Die Auslage
  dealText: Alle 52 Karten liegen offen. Acht Spalten enthalten je sechs, die letzten vier beginnen in den acht Zellen. Nichts ist verdeckt, daher lässt sich mit Vorausdenken fast jedes Spiel gewinnen.
  goalTitle: Das Ziel
  goalText: Baue die vier Ablagen nach Farben vom Ass bis zum König auf. Züge auf eine Ablage zählen nicht, alle anderen je einmal. Par ist die kleinste Zugzahl, mit der das Spiel zu gewinnen ist.
  buildTitle: Absteigend in einer Farbe
  buildText: Eine Karte passt nur auf die nächsthöhere derselben Farbe, also Herz auf Herz, Pik auf Pik.
  cellTitle: Zellen und leere Spalten
  cellText: In eine Zelle passt eine beliebige Karte. In eine leere Spalte darf nur ein König, allein oder mit seiner Folge.
  runTitle: Folgen verschieben
  runText: Eine Folge zieht auf einmal, wenn sie höchstens eine Karte mehr hat, als Zellen frei sind. Mit zwei freien Zellen ziehen also drei Karten. Leere Spalten helfen dabei nicht.
  freecellTitle: Wenn du FreeCell kennst
  freecellText: Du hast acht Zellen statt vier, aber die Hälfte ist anfangs belegt. Angelegt wird in derselben Farbe statt abwechselnd Rot und Schwarz, und nur Könige dürfen in leere Spalten.
  strategyTitle: Strategie
  strategyAces: Spiele die Asse frei. Beginne mit den Spalten, in denen niedrige Karten am leichtesten zu erreichen sind.
  strategyRuns: Bilde Folgen. Eine angelegte Karte braucht keine Zelle.
  strategyCells: Halte Zellen frei. Überlege vor dem Belegen, wie die Karte wieder herauskommt.
  strategyColumns: Jage keinen leeren Spalten nach. Ohne einen freien König sind sie wertlos.
