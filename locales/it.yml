language:
  name: Italiano
  direction: ltr
  digits: latn
  serves: []
  folders: [it]
  truthWords: [vero, falso]

extension:
  name: Eight Off – Nuova scheda
  description: Il solitario Eight Off in ogni nuova scheda, con la sfida del giorno, suggerimenti che fanno vincere e serie che ti seguono.

listing:
  purpose: 'Pagina Nuova scheda: il solitario Eight Off, con accanto i tuoi link.'
  description: |
    Apri una nuova scheda e la tua partita di Eight Off è lì, come l’hai lasciata, con accanto i tuoi link. Fai un paio di mosse e torna alla tua giornata.

    Eight Off è cugino di FreeCell: carte tutte scoperte, otto celle e colonne ordinate per seme. Si impara con una lezione di due minuti.

    - Ogni mano casuale si può vincere, e c’è una sfida del giorno con la sua serie.
    - Analizza ogni partita finita: guarda quanto è costata ogni mossa e riprova da lì.
    - Brevi problemi, suggerimenti motivati e lo storico di tutte le partite.
    - Per osare di più, una scalata con sempre meno celle e maratone di problemi sempre più difficili.
    - I tuoi preferiti e la tua foto, caratteri grandi e trenta lingue.
    - Un tasto trasforma la pagina in una semplice pagina iniziale con l’ora e i tuoi link.
    - I progressi ti seguono con la sincronizzazione del browser e, tra Chrome e Firefox, con un codice o una tua cartella WebDAV.

    Niente pubblicità, account o tracciamento. Funziona senza connessione.

glossary:
  # Card terms checked against Aisleriot, KPatience and Simple Solitaire Collection.
  solitaire: solitario
  deal: mano
  game: partita
  move: mossa
  suit: seme
  column: colonna
  cell: cella
  foundation: base
  run: sequenza
  par: par
  daily: sfida del giorno
  streak: serie
  hint: suggerimento
  review: analisi
  puzzle: problema
  ladder: scalata
  rung: gradino

page:
  title: Eight Off
  blankTitle: Nuova scheda
  uncover: Indietro
  close: Chiudi
  cancel: Annulla
  dismiss: Chiudi avviso
  copied: Copiato
  copyFailed: Copia non riuscita
  play: Gioca a Eight Off

rank:
  ace: '{form, select, the {l’Asso} other {Asso}}'
  two: '{form, select, the {il Due} other {Due}}'
  three: '{form, select, the {il Tre} other {Tre}}'
  four: '{form, select, the {il Quattro} other {Quattro}}'
  five: '{form, select, the {il Cinque} other {Cinque}}'
  six: '{form, select, the {il Sei} other {Sei}}'
  seven: '{form, select, the {il Sette} other {Sette}}'
  eight: '{form, select, the {l’Otto} other {Otto}}'
  nine: '{form, select, the {il Nove} other {Nove}}'
  ten: '{form, select, the {il Dieci} other {Dieci}}'
  jack: '{form, select, the {il Fante} other {Fante}}'
  queen: '{form, select, the {la Donna} other {Donna}}'
  king: '{form, select, the {il Re} other {Re}}'

suit:
  clubs: fiori
  diamonds: quadri
  hearts: cuori
  spades: picche

board:
  label: Tavolo di Eight Off
  keysHelp: Le frecce passano da una carta all’altra, Invio la gioca e Spazio la prende.
  keysList: Premi il punto interrogativo per tutti i tasti.
  card: '{rank} di {suit}'
  column: colonna {number}
  cell: cella {number}
  foundation: base di {suit}
  cardAt: '{card}, {pile}'
  cardUnder: '{card}, {pile}, sotto {count, plural, one {# carta} many {# di carte} other {# carte}}'
  emptyPile: '{pile}, vuota'

say:
  move: '{card} alla {pile}.'
  autoplay: '{count, plural, one {Un’altra carta è salita alla base} many {Altri # di carte sono saliti alle basi} other {Altre # carte sono salite alle basi}}.'
  undo: Mossa annullata.
  redo: Mossa ripetuta.
  restart: Di nuovo all’inizio della mano.
  deal: Sul tavolo c’è la mano {deal}.
  pickedUp: Hai preso {card_the}. Scegli una pila e premi Spazio.
  chosen: Hai preso {card_the}. Scegli dove va.
  putBack: Carta rimessa a posto.
  needed: 'Ora servono: {cards}.'
  won: Hai vinto in {count, plural, one {# mossa} many {# di mosse} other {# mosse}}.

refusal:
  onFoundation: Una carta resta sulla base, a meno che tu non annulli.
  buried: Quella carta è coperta. Solo una sequenza dello stesso seme si sposta insieme.
  samePile: La carta è già lì.
  cellTaken: In una cella sta una sola carta.
  oneCardOnly: Lì può andare solo una carta alla volta.
  kingOnly: In una colonna vuota va solo un Re, da solo o con la sua sequenza.
  wrongSuit: Quella base è di un altro seme.
  aceOnTop: Su un Asso non si può mettere nulla.
  cellsFull: Quella carta non ha dove andare e le celle sono tutte piene.
  nowhere: Per ora non c’è dove metterla.
  foundationNeeds: Su quella base ora serve {card_the}.
  columnNeeds: 'Le colonne scendono per seme: lì va solo {card_the}.'
  tooLong: Per spostare {cards, plural, one {# carta} many {# di carte} other {# carte}} devi avere {count, plural, one {# cella libera} many {# di celle libere} other {# celle libere}}; ne hai {empty, number}.

notice:
  stuck: Non ci sono più mosse possibili.
  stale: La partita è proseguita altrove e la tua ultima mossa non è stata fatta. Questa è la posizione attuale.
  hint: 'Suggerimento: {card} alla {pile}. {reason} Premi ancora Suggerimento per giocarla.'
  lost: Da questa posizione non si può vincere.
  noHint: Il computer non ha una risposta per questa posizione.
  rewound: 'La mossa {number} ha fatto perdere la partita: {card} alla {pile}. Da qui si può ancora vincere.'
  unwinnableDeal: Questa mano non si può vincere. Lasciarla non è una sconfitta.
  practice: 'Allenamento: non conta come partita né per la serie.'
  gaveUp: Nuova mano. Vuoi vedere cos’è andato storto nell’ultima?
  restarted: Di nuovo all’inizio. Con Ripeti ritrovi le tue mosse.
  alreadyWon: La vittoria resta valida. Ogni nuova mossa è allenamento.
  makingPuzzle: Preparo il problema…
  winnable: Questa partita si può ancora vincere.
  unfinishedDaily: Non hai finito questa sfida. Premi Sfida per quella di oggi.
  confirmCell: Carta presa. Scegli una cella libera, o di nuovo la carta per posarla.
  confirmLast: Non resterebbero mosse. Per giocarla comunque, scegli il posto segnato.
  noDeal: Non è stato possibile dare le carte. Riprova.
  badDate: La data di questo link non è valida.

verdict:
  winnable: Risolvibile
  unwinnable: Irrisolvibile
  unknown: Incerta

problem:
  failed: Il browser non ha salvato l’ultima modifica. Il gioco continua e riproverà alla prossima mossa.
  corrupt: La partita salvata è illeggibile. È stata messa da parte e questa è una nuova mano. Se ne esiste una copia sincronizzata, tornerà.
  newer: Una versione più recente dell’estensione ha salvato qui dei dati. Restano intatti, quindi le tue modifiche non si salvano finché non aggiorni.

tip:
  focus: 'Premi Esc o fai clic sul tavolo per uscire dalla barra degli indirizzi e usare i tasti (elenco: ?).'
  needed: Fai clic su una base per trovare la sua prossima carta. Un dubbio? Suggerimento sa come vincere.
  next: Avanti
  done: Ho capito
  goal: Porta tutte le carte alle quattro basi, per seme dall’Asso al Re. Fai clic su una carta o trascinala.
  lesson: Impara in 2 minuti

action:
  toolbar: Comandi di gioco
  undo: Annulla
  redo: Ripeti
  hint: Suggerimento
  restart: Da capo
  newGame: Nuova partita
  daily: Sfida
  statistics: Statistiche
  guide: Regole
  settings: Opzioni
  finish: Concludi
  rewind: Torna all’ultima posizione risolvibile
  withKey: '{action} ({key})'
  puzzle: Problema
  review: Analisi

figure:
  moves: Mosse
  par: Par
  bestFound: Migliore
  time: Tempo
  streak: Serie

level:
  any: Tutti
  easy: Facile
  medium: Medio
  hard: Difficile

deal:
  number: Mano {deal}
  daily: Sfida, {date}
  title: Scegli una mano
  current: Sul tavolo
  copy: Copia il numero
  field: Numero o nome della mano
  fieldHelp: Qualsiasi parola dà nome a una mano, uguale per tutti.
  play: Gioca
  level: Livello delle mani casuali
  random: Mano casuale
  empty: Scrivi il numero o il nome di una mano.
  range: Il numero di una mano è un intero da 1 a {max, number}.
  tooLong: Il nome di una mano può avere al massimo {max, plural, one {# carattere} many {# di caratteri} other {# caratteri}}.
  readsName: Viene letto come nome, non come numero. Un nome dà a tutti la stessa mano.

leave:
  title: Lasciare questa partita?
  unseen: Si tratta della tua partita ({deal}), non di quella che vedi ora.
  loss: Conterà come sconfitta.
  streak: Conterà come sconfitta e chiuderà la tua serie di {count, plural, one {# vittoria} many {# di vittorie} other {# vittorie}}.
  unwinnable: Questa mano non si può vincere, quindi lasciarla non è una sconfitta.
  daily: Non hai finito la sfida ({date}). Se apri un’altra data, le mosse fatte vanno perse.
  restartTitle: Ricominciare questa mano?
  restart: La stai già giocando. Ricominciare non è una sconfitta, e con Ripeti ritrovi le tue mosse.
  stay: Continua a giocare
  confirm: Lasciala

offer:
  regular: Hai giocato anche su un altro dispositivo. Quale partita vuoi tenere?
  daily: Hai giocato la sfida del giorno anche su un altro dispositivo. Quale partita vuoi tenere?
  mine: Tieni questa
  theirs: Prendi l’altra
  summary: '{deal}, {count, plural, one {# mossa} many {# di mosse} other {# mosse}}'

win:
  title: Hai vinto
  titleAtPar: Partita perfetta
  titleDaily: Sfida del giorno risolta
  atPar: Non esiste una vittoria più breve.
  overPar: '{count, plural, one {# mossa} many {# di mosse} other {# mosse}} sopra il par.'
  overBest: '{count, plural, one {# mossa} many {# di mosse} other {# mosse}} in più della migliore soluzione trovata.'
  atBest: Il computer non ha trovato nulla di più breve.
  helped: Vinta con aiuti, quindi non vale per i record.
  late: Risolta in ritardo, quindi non conta per la serie.
  replay: Rigioca la mano
  watch: Vedi soluzione
  copy: Copia il risultato
  today: Sfida di oggi
  back: Alla mia partita
  result: 'Sfida Eight Off, {date}: {moves} in {time}'
  resultMoves: '{count, plural, one {# mossa} many {# di mosse} other {# mosse}}'
  resultPar: '{moves} (par {par})'
  resultBest: '{moves} (miglior soluzione {par})'
  titlePractice: Vinta in allenamento
  reopened: Le statistiche sono state azzerate, quindi questa data è aperta. Rigiocarla conta.
  pin: Fissa Eight Off dal menu delle estensioni del browser e avrai le tue serie a portata di clic.

aid:
  used: Giocata con {aids}.
  result: '{result}, con {aids}'
  column: Giocata con
  none: niente
  hint: aiuti
  undo: mosse annullate
  verdict: l’indicatore «Risolvibile»

honour:
  first: La tua prima vittoria
  time: 'Nuovo record: miglior tempo'
  moves: 'Nuovo record: meno mosse'
  longest: 'Nuovo record: serie più lunga'
  wins: '{count, plural, one {# vittoria} many {# di vittorie} other {# vittorie}} di fila'
  days: Serie di {count, plural, one {# giorno} many {# di giorni} other {# giorni}}

watch:
  label: La soluzione in par
  progress: Mossa {number} di {total}
  previous: Mossa precedente
  next: Mossa successiva
  play: Avvia
  pause: Pausa
  stop: Smetti di guardare

explain:
  par: Il par è il minimo di mosse per vincere. Le mosse verso una base non contano.
  cell: Una carta qualsiasi
  needed: Prossima
  marked: Alle basi ora servono le carte segnate.

side:
  cell: Cella
  again: Riprova

lesson:
  title: Lezione
  start: Segui la lezione di due minuti
  step: Passo {number} di {total}
  skip: Salta la lezione
  keys: 'Con la tastiera: le frecce passano da una carta all’altra e Invio la gioca.'
  stray: È permesso, ma per ora segui la freccia.
  foundationTitle: Le basi
  foundationText: Vinci quando tutte le carte sono sulle quattro basi. Ognuna accoglie un seme, dall’Asso al Re.
  foundationTask: Fai clic sull’Asso di picche o trascinalo sulla sua base.
  pickTask: Fai clic sull’Asso di picche e poi sulla sua base.
  cellTitle: Le celle
  cellText: In ognuna delle otto celle sta una carta qualsiasi. Usale per liberare le carte che ti servono.
  cellTask: Il Nove di cuori copre un Asso. Spostalo in una cella.
  buildTitle: Si scende per seme
  buildText: Nelle colonne una carta va solo su quella subito più alta dello stesso seme. Così risparmi una cella.
  buildTask: Metti il Sette di cuori sull’Otto di cuori.
  kingTitle: I Re
  kingText: Le carte liberate sono salite e una colonna è vuota. Solo un Re può occuparla.
  kingTask: Sposta il Re di picche nella colonna vuota.
  runTitle: Le sequenze
  runText: Le carte in ordine dello stesso seme si spostano insieme, in una mossa. Puoi spostare tante carte quante sono le celle libere, più una.
  runTask: Metti la Donna di picche sul Re. Il Fante e il Dieci la seguono.
  parTitle: Il par
  parText: Il par è il minimo di mosse per vincere. Le mosse verso una base non contano, e hai sempre Annulla e Suggerimento.
  parTask: 'Ora tocca a te: libera i Tre e vinci in due mosse.'
  doneTitle: Ora sai giocare
  doneText: Le regole sono tutte qui. La tua mano ti aspetta, e ogni nuova scheda riprende da dove hai lasciato.
  play: Gioca

review:
  working: Controllo le mosse
  overPar: '{count, plural, one {# mossa} many {# di mosse} other {# mosse}} sopra il par'
  lostAt: Persa alla mossa {number}
  winnable: Si poteva ancora vincere
  unwinnable: Questa mano non si può vincere
  unfinished: Il computer non è riuscito a finire
  moves: Le mosse della partita
  graph: Mosse sprecate
  move: Mossa {number}
  end: Fine
  best: Mossa ottimale
  wasted: Spreca {count, plural, one {# mossa} many {# di mosse} other {# mosse}}
  lost: Perde la partita
  afterLoss: Già persa
  unknown: Non si sa ancora
  unproven: '{verdict} (non dimostrato)'
  played: Hai giocato
  better: Meglio
  wayOn: Come proseguire
  watch: Guarda la soluzione migliore da qui
  nextMistake: Prossimo errore
  retry: Riprova da qui
  back: Torna all’analisi
  resume: Riprendi il tentativo

takeaway:
  title: Da ricordare
  foundation: La mossa {number} ha messo altrove {card_the}, che poteva andare alla base.
  idle: La mossa {number} ha solo spostato di lato {card_the}, senza sbloccare nulla.
  missedBuild: La mossa {number} ha occupato una cella con {card_the}, quando si poteva mettere una carta su un’altra.
  emptyColumn: La mossa {number} ha svuotato una colonna senza un Re pronto a occuparla.
  lastCell: La mossa {number} ha occupato l’ultima cella libera con {card_the}.
  buried: Con la mossa {number} {card_the} ha bloccato {needed_the}, che serviva alla sua base.
  cell: La mossa {number} ha messo {card_the} in una cella.
  build: La mossa {number} ha messo {card_the} su un’altra carta.
  king: La mossa {number} ha messo {card_the} in una colonna vuota.
  wasted: Ci hai rimesso {count, plural, one {# mossa} many {# di mosse} other {# mosse}}; era meglio {card} alla {pile}.
  lost: Così la partita è persa; con {card} alla {pile} si poteva ancora vincere.
  onCourse: 'Nessuna mossa sprecata: con ancora {count, plural, one {# mossa} many {# di mosse} other {# mosse}} avresti vinto.'
  flawless: 'Nessuna mossa sprecata: non esiste una vittoria più breve.'
  unwinnable: 'Non è colpa di nessuna mossa: questa mano non si può vincere.'
  unproven: Il computer non ha potuto dimostrare alcun errore in queste mosse.

retry:
  title: Riprova dalla mossa {number}
  free: Questo tentativo non conta, e la tua partita ti aspetta.
  wonAtPar: Vinta in par
  before: In partita, da qui hai impiegato {count, plural, one {# mossa} many {# di mosse} other {# mosse}}.
  saved: Hai fatto {count, plural, one {# mossa} many {# di mosse} other {# mosse}} in meno che in partita.
  rescued: Hai vinto una partita che ti era sfuggita.

puzzle:
  number: Problema {number}
  winIn: Vinci in {count, plural, one {# mossa} many {# di mosse} other {# mosse}}
  free: Le mosse verso una base non contano.
  right: Giusto. Ancora {count, plural, one {# mossa} many {# di mosse} other {# mosse}}.
  wasted: 'Non questa: costa {count, plural, one {# mossa} many {# di mosse} other {# mosse}} in più.'
  lost: 'Non questa: fa perdere la partita.'
  takeBack: Ritira la mossa
  solved: Risolto
  count: Problemi risolti
  next: Prossimo problema
  own: Dalle tue partite ({count, number})
  ownTitle: La tua mano {deal}, mossa {number}
  ownTask: Trova una mossa ottimale
  ownText: Qui una volta hai sbagliato. Basta una mossa.
  helped: Risolto con un suggerimento, quindi non conta.
  later: Tornerà più avanti, per un nuovo primo tentativo.

run:
  rules: Ogni problema è più difficile del precedente. Niente suggerimenti, non si annulla, e al terzo errore la maratona finisce.
  missed: Sbagliato
  wrong: Dopo quella mossa l’obiettivo era irraggiungibile.
  over: La maratona è finita
  record: È la tua maratona migliore.
  solved: Risolti
  misses: Errori
  best: Record
  hardness: Difficoltà
  answer: Guarda la soluzione
  again: Nuova maratona

ladder:
  title: Scalata
  rung: Gradino
  onRung: Gradino {number}
  game: Scalata, gradino {number}
  cells: '{count, plural, one {# cella} many {# di celle} other {# celle}}'
  rules: Non si annulla e niente suggerimenti. Ogni mano si può vincere; se perdi scendi di un gradino.
  toClimb: Ancora {count, plural, one {# vittoria} many {# di vittorie di fila} other {# vittorie di fila}} per salire di un gradino.
  top: Questo è il gradino più alto. Le vittorie di fila continuano a contare.
  won: Vinta. {onward}
  climbed: Sali al gradino {number}, con una cella in meno.
  lost: Persa. Sei al gradino {number}. L’analisi mostra come si poteva vincere.
  fell: Persa. Scendi al gradino {number}. L’analisi mostra come si poteva vincere.
  contested: Questa mano è stata giocata in due browser. Valgono le mosse fatte per prime, quindi si riparte da qui.
  run: Vinte di fila
  bestRun: Record
  giveUp: Abbandona
  giveUpTitle: Abbandonare la partita?
  giveUpText: Conterà come sconfitta e scenderai al gradino {number}.
  next: Prossima mano

modes:
  title: Altri modi di giocare
  ladderText: Meno celle, non si annulla
  run: Maratona di problemi
  runText: Fino al terzo errore

share:
  action: Condividi
  hint: Copia il tuo punteggio e una sfida, senza svelare nulla
  result: 'Eight Off: {moves} in {time}'
  challenge: Sai fare meglio di {count, plural, one {# mossa} many {# di mosse} other {# mosse}}?
  toBeat: 'Da battere: {count, plural, one {# mossa} many {# di mosse} other {# mosse}}'
  beaten: Hai fatto meglio di {count, plural, one {# mossa} many {# di mosse} other {# mosse}}.
  matched: Hai pareggiato con {count, plural, one {# mossa} many {# di mosse} other {# mosse}}.
  best: 'Il tuo record in questa mano: {count, plural, one {# mossa} many {# di mosse} other {# mosse}}'
  neverWon: Hai già giocato questa mano, senza vincerla.
  challengeAtPar: Sai vincere anche tu in {count, plural, one {# mossa} many {# di mosse} other {# mosse}}?
  toMatch: 'Da eguagliare: {count, plural, one {# mossa} many {# di mosse} other {# mosse}}'
  helped: Hai raggiunto {count, plural, one {# mossa} many {# di mosse} other {# mosse}} con aiuti, quindi non conta.

history:
  title: Storico
  open: Storico e andamento
  games: Partite
  count: '{count, plural, one {# partita} many {# di partite} other {# partite}}'
  reading: Leggo le partite più vecchie…
  date: Data
  deal: Mano
  name: Nome
  level: Livello
  result: Esito
  overPar: Sopra il par
  seconds: Secondi
  actions: Azioni
  all: Tutte
  kind: Tipo di partita
  regular: Normale
  review: Analisi
  replay: Rigioca
  noMoves: Mosse non salvate
  noMatch: Nessuna partita corrisponde ai filtri.
  notKept: Quella partita non è nello storico di questo browser.
  unreadable: Alcune partite sono illeggibili e sono state escluse.
  export: Esporta CSV
  separator: Separatore
  comma: con virgole
  semicolon: con punti e virgola
  separatorHelp: Se il foglio di calcolo mostra tutto in una colonna, scegli l’altro.
  trends: Andamento
  overall: In totale
  byLevel: Per livello
  table: Tabella
  hour: Per ora
  day: Per giorno
  week: Per settimana
  month: Per mese
  year: Per anno
  winRateNote: Partite normali
  overParNote: Vittorie normali senza aiuti
  trend: '{series}: da {first} ({from}) a {last} ({to}).'
  noTrend: Ancora nessuna partita di questo tipo.
  emptyText: Ogni partita che vinci o lasci comparirà qui, pronta da analizzare.

mistakes:
  title: Gli errori più costosi
  reviewed: 'Ultime partite analizzate: {count, number}'
  lost: '{count, plural, one {# partita persa} many {# di partite perse} other {# partite perse}}'
  puzzles: Problemi ({count, number})
  later: Altri più avanti
  foundation: Una mossa alla base mancata
  idle: Una mossa che non sblocca nulla
  missedBuild: Una cella invece di una sequenza
  emptyColumn: Una colonna svuotata senza Re
  lastCell: L’ultima cella occupata
  buried: Una carta utile coperta
  cell: La carta sbagliata in una cella
  build: La sequenza sbagliata
  king: La mossa di Re sbagliata

reason:
  foundation: Una mossa alla base non conta ed è sempre sicura.
  free: Libera {card_the}, che sale subito.
  dig: Scava verso {card_the}, che sale tra {moves, plural, one {# mossa} many {# di mosse} other {# mosse}}.
  landing: Tra {moves, plural, one {# mossa} many {# di mosse} other {# mosse}} {card_the} potrà coprire {onto_the}.
  column: Libera una colonna per {card_the} in {moves, plural, one {# mossa} many {# di mosse} other {# mosse}}.
  cell: Libera una cella per raggiungere {card_the}, che sale tra {moves, plural, one {# mossa} many {# di mosse} other {# mosse}}.
  win: Porta alla vittoria in {count, plural, one {# mossa} many {# di mosse} other {# mosse}}.

stats:
  played: Giocate
  won: Vinte
  winRate: '% vinte'
  streak: Serie di vittorie
  bestStreak: Serie migliore
  bestTime: Miglior tempo
  averageTime: Tempo medio
  fewestMoves: Minimo di mosse
  winsAtPar: Vinte in par
  overPar: Media sopra il par
  dailyStreak: Serie di sfide
  bestDailyStreak: Record di sfide
  recentSummary: 'Partite recenti, vinte: {won, number}, perse: {lost, number}'
  resultWon: Vinta
  resultHelped: Vinta con aiuti
  resultLost: Persa
  emptyTitle: Ancora nessuna partita finita
  emptyText: Apri una nuova scheda e fai qualche mossa. Qui troverai le tue vittorie e le tue serie.
  onlyDailies: Questi numeri riguardano le partite normali. Le sfide del giorno sono nel calendario.
  unreadable: Il browser non è riuscito a leggere le statistiche.
  corrupt: Alcuni risultati salvati sono illeggibili. Restano conservati, e un backup o la sincronizzazione può ripristinarli.
  newer: I risultati sono stati salvati da una versione più recente dell’estensione. Aggiornala per vederli.
  tabResults: Risultati
  tabDaily: Sfide
  tabBackup: Backup
  whatCounts: Le vittorie con aiuti contano nel tempo medio, ma non per miglior tempo, minimo di mosse e par.
  unhelpedStreak: Serie senza aiuti
  bestUnhelpedStreak: Record senza aiuti

calendar:
  previous: Mese precedente
  next: Mese successivo
  todayDone: La sfida di oggi è risolta.
  todayOpen: La sfida di oggi ti aspetta.
  play: Giocala
  solved: Risolta
  late: Risolta in ritardo
  day: '{date}: {state}'

rest:
  title: Giorni di riposo
  help: Non interrompono la serie di sfide e, se risolti, contano.
  day: Giorno di riposo
  offer: Scegli {days} come riposo e la tua serie di sfide torna a {count, number}.
  accept: Recupera la mia serie
  decline: No, grazie

sync:
  unavailable: La sincronizzazione non è disponibile in questo browser. Le partite sono salvate qui e ci sarà un nuovo tentativo.
  quota: Lo spazio di sincronizzazione del browser è pieno o occupato. Le partite sono salvate qui e ci sarà un nuovo tentativo.
  failed: La sincronizzazione non riesce. Le partite sono salvate qui e ci sarà un nuovo tentativo.
  newer: Un altro dispositivo ha una versione più recente. Aggiorna questo per vederne tutte le partite.

syncPage:
  title: Sincronizzazione
  browser: La sincronizzazione del browser
  reaches: Se è attiva per le estensioni, porta statistiche, partite, opzioni, link e storico recente in {browser} sugli altri tuoi computer.
  reachesNot: Non raggiunge browser di altro tipo, e questa pagina non può sapere se è attiva.
  uninstall: Disinstallando cancelli le partite qui e, con Chrome, su ogni computer sincronizzato. Prima salva un backup, o attiva la sincronizzazione e conserva il codice.
  backup: Salva un backup
  received: 'Ultima ricezione: {time}'
  nothingReceived: Ancora nulla ricevuto
  devices: I tuoi browser
  noDevices: Nessun altro browser si è fatto vivo.
  thisOne: Questo browser
  played: 'Ultima partita: {time}'
  notPlayed: Ancora nessuna partita
  rename: Rinomina {name}

join:
  title: Sono le tue partite?
  games: 'Partite trovate: {games, number}'
  browsers: 'Da: {names}'
  text: Nessuna si trova in questo browser. Collegandoti le unisci per sempre a quelle che hai qui. Se sono di qualcun altro, annulla.
  confirm: Sì, uniscile

syncCode:
  title: La stessa partita in tutti i tuoi browser
  titleOn: La sincronizzazione con codice è attiva
  where: Partite, link e opzioni vanno ad alcuni server pubblici, cifrati su questo dispositivo perché lì nessuno possa leggerli. Come ogni sito, quei server vedono il tuo indirizzo di rete.
  first: 1. Nel primo browser, ottieni un codice
  make: Sincronizza i miei browser
  second: 2. In ognuno degli altri, inserisci quel codice
  join: Collega
  next: 'Nell’altro browser, apri questa pagina e inserisci questo codice:'
  copy: Copia il codice
  save: Salva come file
  fileText: Questo è il tuo codice di sincronizzazione per Eight Off. Inseriscilo nella pagina Sincronizzazione di qualsiasi browser per ritrovarvi le tue partite.
  holder: 'Tienilo per te: chi ha il codice può leggere e modificare i tuoi progressi. Dopo una nuova installazione ti restituisce le partite.'
  show: Mostra il codice
  current: 'Server verificati con gli ultimi dati di questo browser: {count, number} su {all, number}'
  sending: Invio in corso. Uno storico lungo parte poco alla volta, finché il browser è aperto.
  working: Contatto i server…
  change: Cambia il codice
  changeTitle: Cambiare il codice?
  changeText: Un dispositivo smarrito non riceverà più nulla, e ai server verrà chiesto di eliminare i vecchi dati. Le partite restano qui. A ogni altro tuo browser servirà il nuovo codice.
  leave: Smetti di sincronizzare
  leaveText: Tutto resta in questo browser.
  noArchive: 'I server sono gestiti da volontari e non sono un archivio: ogni tanto salva un backup. Del tuo storico ricevono la parte più recente, almeno {games, plural, one {# partita} many {# di partite} other {# partite}}.'
  toWebdav: Usa WebDAV
  heard: 'Ultimo contatto: {time}'

codeProblem:
  noCode: Inserisci il codice mostrato dal primo browser.
  shortCode: È troppo corto. Un codice ha 32 tra lettere e cifre.
  mistyped: Il codice contiene un errore o non è di sincronizzazione. Confrontalo con quello del primo browser.
  severalCodes: Il testo contiene più codici. Inserisci solo quello che vuoi.
  longText: Il testo è troppo lungo. Inserisci solo il codice.
  noData: Il codice è giusto, ma sui server non ci sono i suoi dati. Apri una nuova scheda nel browser che l’ha creato, attendi un attimo e riprova.
  codeChanged: Il codice è stato cambiato in un altro browser. Inserisci quello nuovo. Qui le tue partite sono al sicuro.
  password: Il codice salvato in questo browser è danneggiato. Inseriscilo di nuovo. Qui le tue partite sono al sicuro.
  permission: Il permesso del browser di inviare questi dati è stato negato o revocato. Concedilo per sincronizzare.
  clock: L’orologio del computer è sbagliato e i server rifiutano i dati. Regola data, ora e fuso orario, poi riprova.
  unreachable: Nessun server è raggiungibile. Forse manca la connessione o un firewall li blocca. Puoi trasferire le partite con un backup o WebDAV.
  refused: Al momento nessun server accetta i dati di questo browser. Ci sarà un nuovo tentativo. Puoi trasferire le partite con un backup o WebDAV.

relayList:
  title: Avanzate
  help: I server (relay Nostr), uno per riga. I tuoi browser devono averne almeno uno in comune.
  save: Salva l’elenco
  reset: Torna all’elenco standard
  notRelay: «{word}» non è l’indirizzo di un relay. Deve essere simile a wss://relay.example.com.
  insecureRelay: «{word}» non ha una connessione cifrata. Usa un indirizzo che inizi con wss://.
  manyRelays: L’elenco può contenere al massimo {most, plural, one {# server} many {# di server} other {# server}}.

relayState:
  current: Ha gli ultimi dati
  waiting: Ancora nessuna risposta
  sending: Invio in corso
  unreachable: Irraggiungibile
  busy: Chiede di attendere
  clock: Segnala l’ora sbagliata
  refused: Non accetta i dati

webdav:
  title: La tua cartella WebDAV
  intro: Una cartella sul tuo Nextcloud, NAS o servizio WebDAV porta tutto, anche l’intero storico, tra Chrome, Edge e Firefox. Collegala una volta in ciascuno.
  address: Indirizzo della cartella o di Nextcloud
  user: Nome utente
  password: Password per app
  passwordStays: La password resta solo in questo browser.
  copies: Se cancelli lo storico, sparisce anche dalla cartella WebDAV. Ma un server come Nextcloud ne tiene copie nel cestino e nelle versioni precedenti dei file, finché non le elimini lì.
  connect: Collega
  working: Contatto il server…
  syncNow: Sincronizza ora
  disconnect: Scollega
  allow: Consenti l’accesso
  open: Apri l’indirizzo
  reached: 'Ultimo contatto: {time}'
  retry: 'Prossimo tentativo: {time}'

webdavProblem:
  address: Non è un indirizzo web. Deve essere simile a https://cloud.example.com.
  insecure: Usa un indirizzo https. Con http altri potrebbero leggere la tua password.
  loginInAddress: Togli nome utente e password dall’indirizzo e scrivili nei loro campi.
  userName: Un nome utente non può contenere i due punti.
  permission: Il permesso del browser di contattare questo server è stato negato o revocato. Concedilo per sincronizzare.
  password: Nome utente o password errati. Non ci saranno altri tentativi finché non li reinserisci.
  loginKind: Il server non accetta questo tipo di accesso (autenticazione Basic). Usa una password per app o attiva questo accesso sul server.
  unreadable: Il server elenca i file della cartella, ma non li lascia leggere tutti a questo utente. Consenti lì i download.
  shares: Questo indirizzo elenca solo cartelle e non vi si può salvare. Aggiungi il nome di una in cui puoi scrivere.
  payment: Il fornitore chiede un pagamento. Controlla che il tuo piano includa WebDAV e non sia scaduto.
  downloadRedirect: Il server rimanda i download a un altro server, da cui questo browser non può leggere. Impostalo perché fornisca i file da sé (spesso si chiama proxy).
  forbidden: Il server nega a questo utente l’accesso alla cartella. Controlla indirizzo e permessi.
  notWebdav: È una pagina web, non una cartella WebDAV. Cerca l’indirizzo WebDAV nelle impostazioni del server.
  redirect: Il server rimanda a un altro indirizzo. Se ti fidi, collegati a quello.
  certificateOrAway: Il certificato del server non è attendibile, oppure il server è irraggiungibile. Apri l’indirizzo e il browser te lo dirà.
  unreachable: Il server è irraggiungibile. Controlla la rete e l’indirizzo.
  timeout: Il server ha impiegato troppo a rispondere. Riprova più tardi.
  readOnly: La cartella è di sola lettura. Consenti la scrittura o scegline un’altra.
  full: Il server è pieno. Libera un po’ di spazio.
  uploadLimit: Il server rifiuta un file perché troppo grande. Alza il suo limite di caricamento.
  hugeReply: La risposta del server è troppo grande. Scegli un’altra cartella.
  busy: Il server è occupato e chiede di attendere. Riprova più tardi.
  serverError: Il server segnala un errore. Riprova più tardi.
  notKept: Il server non ha conservato un file com’era stato scritto. Controllalo o scegli un’altra cartella.

backup:
  exportText: Un backup (copia di sicurezza) porta risultati, partite e opzioni in un altro browser. Disinstallando cancelli le partite qui e, con Chrome, su ogni computer sincronizzato. Prima salva un backup, o attiva la sincronizzazione e conserva il codice.
  saveFile: Salva un file
  copyCode: Copia un codice
  code: Codice di backup
  field: Incolla un codice di backup
  check: Controlla il codice
  chooseFile: Scegli un file
  previewTitle: 'Questo backup aggiungerà:'
  nothingNew: Questo backup non contiene nulla di nuovo.
  addPlayed: Partite giocate
  addWon: Partite vinte
  addDailies: Sfide risolte
  addGames: Partite in corso
  addSettings: Opzioni
  addHistory: Partite con le mosse
  addLinks: Link
  addPuzzles: Problemi
  asks: Qui c’è già una partita in corso. Al tavolo sceglierai quale tenere.
  partial: Un altro backup in questo testo è illeggibile ed è stato escluso.
  resetHistory: Cancella anche lo storico delle partite e delle mosse
  import: Importa
  checking: Controllo il backup…
  importing: Importo il backup…
  imported: Backup importato.
  empty: Non c’è nulla da importare. Incolla un codice o scegli un file.
  tooLarge: È troppo grande per essere un backup. Il limite è {size}.
  truncated: Il backup è incompleto. Copialo per intero e riprova.
  damaged: Il backup è danneggiato e illeggibile.
  foreign: Non è un backup di Eight Off.
  newer: Il backup viene da una versione più recente. Prima aggiorna l’estensione.
  failed: Il browser non è riuscito a salvare e nulla è cambiato.
  reset: Azzera le statistiche
  resetTitle: Azzerare tutte le statistiche?
  resetText: Risultati, serie, scalata e sfide risolte tornano a zero, anche sui dispositivi sincronizzati. Un backup può ripristinarli.
  resetBackup: Prima salva un backup
  resetConfirm: Azzera
  resetDone: Statistiche azzerate.
  pageTitle: Backup e ripristino
  pageText: Per ripristinare, premi «Scegli un file» e indica il backup. Vedrai cosa aggiunge prima di ogni modifica.
  saving: Il backup è tra i download del browser. Se ti chiede dove salvarlo, rispondi prima di chiudere questa scheda.
  importedAsks: 'Backup importato. Sul tavolo aspettano due partite: scegli lì quale tenere.'
  eraseDone: Statistiche azzerate e storico cancellato.
  addLadder: Partite della scalata

popup:
  continue: Continua
  progress: '{count, plural, one {# mossa} many {# di mosse} other {# mosse}} · {time}'
  untouched: Tutto pronto
  finished: Vinta
  practice: Allenamento
  choice: Due partite aspettano la tua scelta

settings:
  language: Lingua
  browserLanguage: Automatica ({name})
  theme: Tema
  system: Sistema
  light: Chiaro
  dark: Scuro
  table: Tavolo
  felt: Panno
  ocean: Oceano
  plum: Prugna
  clay: Argilla
  slate: Ardesia
  speed: Animazione
  'off': Nessuna
  slow: Lenta
  normal: Normale
  fast: Veloce
  fourColour: Mazzo a quattro colori
  leftHanded: Disposizione per mancini
  ease: Occhi e mani
  largePrint: Caratteri grandi
  clickToPlace: Un clic prende, un clic posa
  play: Gioco
  autoplay: Porta le carte alle basi automaticamente
  hideTimer: Nascondi il tempo
  sounds: Suoni discreti
  liveVerdict: Mostra se si può ancora vincere
  shortcuts: Scorciatoie a un tasto
  badge: Mostra la serie di vittorie sull’icona
  cover: Copri le nuove schede
  coverFooter: La barra in fondo alla nuova scheda di Chrome mostra il nome del gioco anche quando è coperto. Per nasconderla, fai clic destro su di essa.
  newTab: Nuova scheda
  opensWith: Una nuova scheda si apre con
  game: La mia partita
  daily: Sfida di oggi
  puzzle: Un problema
  start: Ora e link
  clock: Orologio
  auto: Automatico
  hours12: 12 ore
  hours24: 24 ore
  links: Link, preferiti e ricerca
  look: Aspetto
  streaks: Serie
  data: Conserva le partite

photo:
  title: La tua foto
  choose: Scegli una foto
  change: Cambia
  working: Preparo…
  remove: Rimuovi
  onTable: Anche dietro le carte
  help: Compare dietro l’orologio e resta su questo dispositivo. Fino a {megabytes, number} MB e {megapixels, plural, one {# megapixel} many {# di megapixel} other {# megapixel}}.

photoProblem:
  empty: Il file è vuoto.
  tooManyBytes: Il file è troppo grande. Il limite è {megabytes, number} MB.
  tooManyPixels: L’immagine è troppo grande. Il limite è {megapixels, plural, one {# megapixel} many {# di megapixel} other {# megapixel}}.
  notPicture: Il file non è un’immagine che il browser sa leggere. Scegli un JPEG, PNG, WebP o AVIF.
  heic: La foto è in formato HEIC, che il browser non sa leggere. Prima salvala come JPEG.
  damaged: Il browser non ha potuto leggere l’immagine. Il file potrebbe essere danneggiato o incompleto.
  notSaved: Il browser non ha potuto salvare la foto. Forse il disco è pieno.

stall:
  text: Questa partita aspetta da qualche giorno.
  ask: Si può ancora vincere?

links:
  title: Link
  andSearch: Link e ricerca
  addYours: Aggiungi i tuoi link
  edit: Modifica i link
  more: Altri link
  all: Mostra tutti
  none: Tieni a portata di clic i siti che apri ogni giorno.
  address: Indirizzo
  name: Nome (facoltativo)
  add: Aggiungi
  save: Salva
  undo: Annulla
  change: Modifica {name}
  remove: Rimuovi {name}
  move: Sposta {name}
  moveHelp: Per riordinare, trascina una maniglia o usa le frecce su di essa.
  added: 'Aggiunto: {name}.'
  addedSeveral: 'Link aggiunti: {total, number}.'
  saved: 'Salvato: {name}.'
  removed: 'Rimosso: {name}.'
  moved: '{name} ora è al posto {place} di {total}.'
  options: Nelle nuove schede
  showLinks: Mostra i link
  topSites: Più visitati
  showTopSites: Siti più visitati
  showIcons: Icone dei siti dal browser
  showSearch: Casella di ricerca
  symbol: Lettere o emoji
  dropHelp: Puoi anche incollare un elenco di indirizzi o trascinare un link sulla pagina.
  leftOut: 'Non aggiunti: {total, number}.'
  offerIcons: Mostrare l’icona di ogni sito? Il browser ha già quelle dei siti che visiti, quindi non si scarica nulla.
  useIcons: Mostra le icone
  keepLetters: Tieni le lettere
  privacy: I link si sincronizzano. Preferiti, siti più visitati e icone restano in questo browser, che prima ti chiede il permesso.
  denied: Il browser non ha dato il permesso.
  hide: Nascondi {name}
  unhide: Mostra di nuovo i siti nascosti
  search: Cerca
  browserTab: Nuova scheda del browser

linkRefusal:
  empty: Scrivi un indirizzo, come example.com.
  scheme: Solo gli indirizzi http e https possono essere link.
  malformed: Non è un indirizzo web. Deve essere simile a example.com o https://example.com/pagina.
  noEnding: All’indirizzo manca la parte finale. Aggiungila, come in example.com. Per un computer della tua rete, inizia con http://.
  several: Qui va un solo indirizzo. Per aggiungerne di più, usa il modulo in alto.
  password: Togli nome utente e password dall’indirizzo, perché i link si sincronizzano e finiscono nei backup.
  tooLong: Un indirizzo può avere al massimo {length, plural, one {# carattere} many {# di caratteri} other {# caratteri}}.
  duplicate: Hai già un link a questo indirizzo.
  tooMany: C’è posto per {total, plural, one {# link} many {# di link} other {# link}}. Prima rimuovine uno.
  noRoom: Insieme, gli indirizzi sarebbero troppo lunghi da sincronizzare. Accorciane o rimuovine uno lungo.
  symbol: In un riquadro stanno due lettere o un’emoji.
  longList: Il testo è troppo lungo. Un elenco può avere al massimo {length, plural, one {# carattere} many {# di caratteri} other {# caratteri}}.

bookmarks:
  title: Preferiti
  bar: Barra dei preferiti
  choose: Cartella da mostrare
  more: Altri
  unnamed: Cartella senza nome
  leave: Esci da {name}
  empty: Nessuna pagina web in questa cartella.
  gone: La cartella scelta non c’è più, quindi vedi la barra dei preferiti.
  leftOut: 'I preferiti vengono solo letti, mai modificati. Compaiono solo le pagine web: niente script, file o pagine del browser.'

keys:
  title: Tasti
  cards: Carte
  game: Partita
  arrows: Passa da una carta all’altra
  enter: Gioca la carta
  space: Prendi o posa una carta
  escape: Rimettila a posto
  columns: Gioca da una colonna, o posa lì
  cells: Gioca da una cella, o posa lì
  toCell: Sposta la carta in una cella
  needed: Mostra le carte che servono alle basi
  cover: Copri o scopri tutte le nuove schede
  list: Elenca i tasti
  nameEnter: Invio
  nameSpace: Spazio
  nameEscape: Esc
  nameShift: Maiusc
  nameControl: Ctrl
  layout: Per i tasti numerici conta la posizione, qualunque sia la tastiera.

guide:
  dealTitle: La mano
  dealText: Tutte le 52 carte sono scoperte. Otto colonne ne hanno sei ciascuna, e le ultime quattro occupano quattro delle otto celle. Nulla è nascosto, quindi ragionando si può vincere quasi ogni mano.
  goalTitle: Lo scopo
  goalText: Completa le quattro basi per seme, dall’Asso al Re. Le mosse verso una base non contano. Ogni altra mossa vale uno, e il par è il minimo per vincere la mano.
  buildTitle: Si scende per seme
  buildText: Una carta va su quella subito più alta dello stesso seme, e su nessun’altra.
  cellTitle: Celle e colonne vuote
  cellText: In una cella sta una carta qualsiasi. In una colonna vuota va solo un Re, da solo o con la sua sequenza.
  runTitle: Spostare una sequenza
  runText: Una sequenza si sposta in una volta se ha al massimo una carta in più delle celle libere. Con due celle libere si spostano tre carte. Le colonne vuote non aggiungono nulla.
  freecellTitle: Se conosci FreeCell
  freecellText: Le celle sono otto e non quattro, ma metà sono piene all’inizio. Si scende per seme, non a colori alterni, e nelle colonne vuote vanno solo i Re.
  strategyTitle: Strategia
  strategyAces: Scava verso gli Assi. Comincia dalle colonne dove le carte basse sono meno sepolte.
  strategyRuns: Forma sequenze. Una carta messa sul proprio seme non occupa celle.
  strategyCells: Tieni libere le celle. Prima di occuparne una, pensa a come ne uscirà la carta.
  strategyColumns: Non inseguire le colonne vuote. Senza un Re da spostare non valgono nulla.
