language:
  name: Español
  direction: ltr
  digits: latn
  serves: []
  folders: [es]
  truthWords: [verdadero, falso]

extension:
  name: Eight Off – Nueva pestaña
  description: El solitario Eight Off en cada nueva pestaña, con reto diario, pistas que llevan a la victoria y rachas que te acompañan.

listing:
  purpose: 'Página de nueva pestaña: el solitario Eight Off, con tus propios enlaces al lado.'
  description: |
    Abre una pestaña y ahí está tu partida de Eight Off, tal como la dejaste, con tus enlaces al lado. Haz una o dos jugadas y sigue con tu día.

    Eight Off es primo de FreeCell: todas las cartas boca arriba, ocho celdas y columnas que se construyen por palo. Una lección de dos minutos te enseña a jugar.

    - Todos los repartos al azar se pueden ganar, y hay un reto diario con su propia racha.
    - Analiza cualquier partida terminada: mira cuánto costó cada jugada y vuelve a intentarlo desde ahí.
    - Problemas breves, pistas que dan su motivo y un historial de todas las partidas.
    - Para más emoción, una escalera con cada vez menos celdas y series de problemas cada vez más difíciles.
    - Tus marcadores y tu propia foto, letra grande y treinta idiomas.
    - Una tecla convierte la página en una página de inicio sencilla, con la hora y tus enlaces.
    - Tu progreso te sigue con la sincronización del navegador y, entre Chrome y Firefox, con un código o tu propia carpeta WebDAV.

    Sin anuncios, sin cuenta y sin rastreo. Funciona sin conexión.

glossary:
  # Card terms checked against Aisleriot and KPatience.
  solitaire: solitario
  deal: reparto
  game: partida
  move: jugada
  suit: palo
  column: columna
  cell: celda
  foundation: base
  run: secuencia
  par: par
  daily: reto diario
  streak: racha
  hint: pista
  review: análisis
  puzzle: problema
  ladder: escalera
  rung: peldaño

page:
  title: Eight Off
  blankTitle: Nueva pestaña
  uncover: Volver
  close: Cerrar
  cancel: Cancelar
  dismiss: Descartar
  copied: Copiado
  copyFailed: Error al copiar
  play: Jugar a Eight Off

rank:
  ace: '{form, select, the {el as} other {As}}'
  two: '{form, select, the {el dos} other {Dos}}'
  three: '{form, select, the {el tres} other {Tres}}'
  four: '{form, select, the {el cuatro} other {Cuatro}}'
  five: '{form, select, the {el cinco} other {Cinco}}'
  six: '{form, select, the {el seis} other {Seis}}'
  seven: '{form, select, the {el siete} other {Siete}}'
  eight: '{form, select, the {el ocho} other {Ocho}}'
  nine: '{form, select, the {el nueve} other {Nueve}}'
  ten: '{form, select, the {el diez} other {Diez}}'
  jack: '{form, select, the {la jota} other {Jota}}'
  queen: '{form, select, the {la reina} other {Reina}}'
  king: '{form, select, the {el rey} other {Rey}}'

suit:
  clubs: tréboles
  diamonds: diamantes
  hearts: corazones
  spades: picas

board:
  label: Mesa de Eight Off
  keysHelp: Las flechas recorren las cartas, Intro juega una y Espacio la levanta.
  keysList: Pulsa el signo de interrogación para ver todas las teclas.
  card: '{rank} de {suit}'
  column: columna {number}
  cell: celda {number}
  foundation: base de {suit}
  cardAt: '{card}, {pile}'
  cardUnder: '{card}, {pile}, debajo de {count, plural, one {# carta} many {# de cartas} other {# cartas}}'
  emptyPile: '{pile}, vacía'

say:
  move: '{card} a la {pile}.'
  autoplay: '{count, plural, one {# carta más subió a su base} many {# de cartas más subieron a las bases} other {# cartas más subieron a las bases}}.'
  undo: Jugada deshecha.
  redo: Jugada rehecha.
  restart: De vuelta al inicio de la partida.
  deal: El reparto {deal} está en la mesa.
  pickedUp: '{card} en la mano. Elige una pila y pulsa Espacio.'
  chosen: Has levantado {card_the}. Elige adónde va.
  putBack: Carta devuelta.
  needed: 'Ahora se necesita: {cards}.'
  won: Ganaste en {count, plural, one {# jugada} many {# de jugadas} other {# jugadas}}.

refusal:
  onFoundation: Una carta no sale de su base, salvo que deshagas la jugada.
  buried: Esa carta está tapada. Solo se mueven juntas las secuencias de un mismo palo.
  samePile: La carta ya está ahí.
  cellTaken: En una celda solo cabe una carta.
  oneCardOnly: Ahí las cartas van de una en una.
  kingOnly: Una columna vacía solo admite un rey, con o sin su secuencia.
  wrongSuit: Esa base es de otro palo.
  aceOnTop: No se puede poner nada sobre un as.
  cellsFull: Esa carta no tiene adónde ir y todas las celdas están ocupadas.
  nowhere: Aún no hay dónde poner eso.
  foundationNeeds: Esa base necesita ahora {card_the}.
  columnNeeds: Las columnas bajan por palo, así que ahí solo va {card_the}.
  tooLong: Para mover {cards, plural, one {# carta} many {# de cartas} other {# cartas}} necesitas {count, plural, one {# celda libre} many {# de celdas libres} other {# celdas libres}}; tienes {empty, number}.

notice:
  stuck: No quedan jugadas posibles.
  stale: La partida avanzó en otro lugar y tu última jugada no se hizo. Esta es la posición actual.
  hint: 'Pista: {card} a la {pile}. {reason} Pulsa Pista otra vez para jugarla.'
  lost: Esta posición no tiene solución.
  noHint: No se encontró ninguna pista para esta posición.
  rewound: 'La jugada {number} hizo perder la partida: {card} a la {pile}. Desde aquí aún se puede ganar.'
  unwinnableDeal: Este reparto no tiene solución. Dejarlo no cuenta como derrota.
  practice: 'Práctica: esta repetición no cuenta como partida ni para la racha.'
  gaveUp: Nuevo reparto. ¿Quieres ver qué falló en el anterior?
  restarted: De vuelta al inicio. «Rehacer» recupera tus jugadas.
  alreadyWon: Tu victoria se mantiene. Cualquier jugada nueva es práctica.
  makingPuzzle: Preparando el problema…
  winnable: Esta partida aún tiene solución.
  unfinishedDaily: No has terminado este reto. Pulsa «Reto diario» para ir al de hoy.
  confirmCell: Carta levantada. Elige una celda vacía, o la carta otra vez para dejarla.
  confirmLast: No quedaría ninguna jugada. Para jugarla igualmente, elige el lugar marcado.
  noDeal: No se pudo repartir. Inténtalo de nuevo.
  badDate: La fecha de este enlace no es válida.

verdict:
  winnable: Con solución
  unwinnable: Sin solución
  unknown: Sin determinar

problem:
  failed: El navegador no pudo guardar tu último cambio. Puedes seguir jugando; se reintentará en la próxima jugada.
  corrupt: No se pudo leer la partida guardada. Se ha dejado aparte, y este es un reparto nuevo. Si hay una copia sincronizada, la partida volverá.
  newer: Una versión más reciente de esta extensión guardó datos aquí. Se conservan intactos, así que tus cambios no se guardarán hasta que actualices.

tip:
  focus: 'Sal de la barra de direcciones con Esc o un clic en la mesa para usar teclas (lista: ?).'
  needed: Haz clic en una base para ver su próxima carta. ¿Sin ideas? Pista sabe cómo ganar.
  next: Siguiente
  done: Entendido
  goal: Sube todas las cartas a las cuatro bases, del as al rey por palo. Haz clic en una carta o arrástrala.
  lesson: Aprende en 2 minutos

action:
  toolbar: Controles del juego
  undo: Deshacer
  redo: Rehacer
  hint: Pista
  restart: Reiniciar
  newGame: Nueva partida
  daily: Reto diario
  statistics: Estadísticas
  guide: Cómo jugar
  settings: Ajustes
  finish: Completar
  rewind: Volver a donde había solución
  withKey: '{action} ({key})'
  puzzle: Problema
  review: Análisis

figure:
  moves: Jugadas
  par: Par
  bestFound: Mejor
  time: Tiempo
  streak: Racha

level:
  any: Todos
  easy: Fácil
  medium: Medio
  hard: Difícil

deal:
  number: Reparto {deal}
  daily: Reto del {date}
  title: Elige un reparto
  current: En la mesa
  copy: Copiar número
  field: Número o nombre del reparto
  fieldHelp: Cualquier texto da un reparto, el mismo para todo el mundo.
  play: Jugar
  level: Nivel de los repartos al azar
  random: Reparto al azar
  empty: Escribe un número de reparto o un nombre.
  range: El número de reparto debe ser un entero entre 1 y {max, number}.
  tooLong: El nombre puede tener {max, plural, one {# carácter} many {# de caracteres} other {# caracteres}} como máximo.
  readsName: Se lee como un nombre, no como un número. Un nombre da el mismo reparto a todo el mundo.

leave:
  title: ¿Abandonar la partida?
  unseen: Se trata de tu propia partida ({deal}), no de la que ves ahora.
  loss: Contará como derrota.
  streak: Contará como derrota y cortará tu racha de {count, plural, one {# victoria} many {# de victorias} other {# victorias}}.
  unwinnable: Este reparto no tiene solución, así que dejarlo no cuenta como derrota.
  daily: No has terminado el reto del {date}. Si abres otra fecha, se perderán sus jugadas.
  restartTitle: ¿Reiniciar este reparto?
  restart: Ya lo estás jugando. Reiniciar no es una derrota, y puedes rehacer tus jugadas.
  stay: Seguir jugando
  confirm: Abandonar

offer:
  regular: También jugaste en otro dispositivo. ¿Qué partida quieres conservar?
  daily: También jugaste el reto diario en otro dispositivo. ¿Qué partida quieres conservar?
  mine: Conservar esta
  theirs: Usar la otra
  summary: '{deal}, {count, plural, one {# jugada} many {# de jugadas} other {# jugadas}}'

win:
  title: ¡Ganaste!
  titleAtPar: Una partida perfecta
  titleDaily: Reto diario resuelto
  atPar: No existe una solución más corta.
  overPar: '{count, plural, one {# jugada} many {# de jugadas} other {# jugadas}} sobre el par.'
  overBest: '{count, plural, one {# jugada} many {# de jugadas} other {# jugadas}} más que la mejor solución hallada.'
  atBest: El programa no halló nada más corto.
  helped: Ganaste con ayuda, así que no cuenta como récord.
  late: Resuelto con retraso, así que no cuenta para la racha.
  replay: Repetir reparto
  watch: Ver solución
  copy: Copiar resultado
  today: Reto de hoy
  back: Ir a mi partida
  result: 'Eight Off, reto del {date}: {moves} en {time}'
  resultMoves: '{count, plural, one {# jugada} many {# de jugadas} other {# jugadas}}'
  resultPar: '{moves} (par {par})'
  resultBest: '{moves} (mejor solución hallada: {par})'
  titlePractice: Ganada en práctica
  reopened: Se borraron las estadísticas y esta fecha está pendiente. Repetirla cuenta.
  pin: Fija Eight Off en el menú de extensiones del navegador y tendrás tus rachas a un clic.

aid:
  used: Se jugó con {aids}.
  result: '{result}, con {aids}'
  column: Se jugó con
  none: nada
  hint: ayuda
  undo: jugadas deshechas
  verdict: el aviso «Con solución»

honour:
  first: Tu primera victoria
  time: Nuevo récord de tiempo
  moves: Nuevo récord de jugadas
  longest: Nuevo récord de racha
  wins: '{count, plural, one {# victoria seguida} many {# de victorias seguidas} other {# victorias seguidas}}'
  days: Racha diaria de {count, number}

watch:
  label: La solución del par
  progress: Jugada {number} de {total}
  previous: Jugada anterior
  next: Jugada siguiente
  play: Reproducir
  pause: Pausar
  stop: Dejar de ver

explain:
  par: El par es el mínimo de jugadas para ganar. Subir a una base no cuenta.
  cell: Cabe una carta
  needed: Falta
  marked: Las bases necesitan ahora las cartas marcadas.

side:
  cell: Celda
  again: Otra vez

lesson:
  title: Lección
  start: Hacer la lección de dos minutos
  step: Paso {number} de {total}
  skip: Saltar la lección
  keys: 'Con el teclado: las flechas eligen una carta e Intro la juega.'
  stray: Está permitido, pero por ahora sigue la flecha.
  foundationTitle: Bases
  foundationText: Ganas cuando todas las cartas están en las cuatro bases. Cada una lleva un palo, del as al rey.
  foundationTask: Haz clic en el as de picas, o arrástralo a su base.
  pickTask: Haz clic en el as de picas y luego en su base.
  cellTitle: Celdas
  cellText: En cada una de las ocho celdas cabe una carta cualquiera. Úsalas para destapar las que necesitas.
  cellTask: El nueve de corazones tapa un as. Llévalo a una celda.
  buildTitle: Baja por palo
  buildText: En las columnas, una carta solo va sobre la siguiente más alta de su palo. Así ahorras una celda.
  buildTask: Pon el siete de corazones sobre el ocho de corazones.
  kingTitle: Reyes
  kingText: Las cartas liberadas subieron y una columna quedó vacía. Solo un rey puede ocuparla.
  kingTask: Lleva el rey de picas a la columna vacía.
  runTitle: Secuencias
  runText: 'Las cartas seguidas de un palo se mueven juntas, en una jugada: como máximo, una más que las celdas libres.'
  runTask: Pon la reina de picas sobre el rey. La jota y el diez van con ella.
  parTitle: El par
  parText: El par es el mínimo de jugadas para ganar. Subir a una base no cuenta, y siempre tienes Deshacer y Pista.
  parTask: 'Ahora tú: libera los treses y gana en dos jugadas.'
  doneTitle: Ya sabes jugar
  doneText: Esas son todas las reglas. Tu reparto te espera, y cada pestaña nueva sigue donde lo dejaste.
  play: Jugar

review:
  working: Revisando las jugadas
  overPar: '{count, plural, one {# jugada} many {# de jugadas} other {# jugadas}} sobre el par'
  lostAt: Perdida en la jugada {number}
  winnable: Aún se podía ganar
  unwinnable: Este reparto no tiene solución
  unfinished: El análisis quedó incompleto
  moves: Las jugadas de la partida
  graph: Jugadas de más
  move: Jugada {number}
  end: Final
  best: Jugada óptima
  wasted: Costó {count, plural, one {# jugada} many {# de jugadas} other {# jugadas}}
  lost: Pierde la partida
  afterLoss: Ya estaba perdida
  unknown: Aún sin valorar
  unproven: '{verdict} (sin demostrar)'
  played: Jugaste
  better: Mejor
  wayOn: Así seguía
  watch: Ver la mejor solución desde aquí
  nextMistake: Siguiente error
  retry: Probar desde aquí
  back: Volver al análisis
  resume: Seguir el intento

takeaway:
  title: Conclusión
  foundation: La jugada {number} llevó {card_the} a otro sitio cuando podía subir a su base.
  idle: La jugada {number} solo cambió de sitio {card_the}, sin abrir nada.
  missedBuild: La jugada {number} ocupó una celda con {card_the} cuando se podía apilar una carta.
  emptyColumn: La jugada {number} vació una columna sin ningún rey listo para ocuparla.
  lastCell: La jugada {number} ocupó la última celda libre con {card_the}.
  buried: 'La jugada {number} bloqueó con {card_the} una carta que su base necesitaba: {needed_the}.'
  cell: La jugada {number} puso {card_the} en una celda.
  build: La jugada {number} puso {card_the} sobre otra carta.
  king: La jugada {number} puso {card_the} en una columna vacía.
  wasted: Costó {count, plural, one {# jugada} many {# de jugadas} other {# jugadas}}; era mejor llevar {card_the} a la {pile}.
  lost: Así se perdió la partida; con {card_the} en la {pile} aún se podía ganar.
  onCourse: No sobró ninguna de estas jugadas, y con {count, plural, one {# jugada} many {# de jugadas} other {# jugadas}} más se ganaba.
  flawless: 'No sobró ninguna de estas jugadas: no hay victoria más corta.'
  unwinnable: Ninguna jugada tuvo la culpa, porque este reparto no tiene solución.
  unproven: No se pudo demostrar que alguna de estas jugadas fuera un error.

retry:
  title: Reintento desde la jugada {number}
  free: Esto no cuenta, y tu partida te espera.
  wonAtPar: Ganada en el par
  before: En la partida usaste {count, plural, one {# jugada} many {# de jugadas} other {# jugadas}} desde aquí.
  saved: '{count, plural, one {Es # jugada} many {Son # de jugadas} other {Son # jugadas}} menos que en la partida.'
  rescued: Ganaste una partida que se te había escapado.

puzzle:
  number: Problema {number}
  winIn: Gana en {count, plural, one {# jugada} many {# de jugadas} other {# jugadas}}
  free: Subir a una base no cuenta.
  right: 'Bien. {count, plural, one {Falta # jugada} many {Faltan # de jugadas} other {Faltan # jugadas}}.'
  wasted: 'Esa no: cuesta {count, plural, one {# jugada} many {# de jugadas} other {# jugadas}} más.'
  lost: 'Esa no: pierde la partida.'
  takeBack: Retirarla
  solved: Resuelto
  count: Resueltos
  next: Siguiente problema
  own: De tus partidas ({count, number})
  ownTitle: Tu reparto {deal}, jugada {number}
  ownTask: Busca la mejor jugada
  ownText: Aquí fallaste una vez. Basta una jugada.
  helped: Resuelto con una pista, así que no cuenta.
  later: Volverá más tarde, para otro primer intento.

run:
  rules: Cada problema es más difícil que el anterior. No hay pistas ni se puede deshacer, y tres fallos terminan la serie.
  missed: Fallaste
  wrong: Tras esa jugada ya no se podía lograr el objetivo.
  over: Fin de la serie
  record: Es tu mejor serie.
  solved: Resueltos
  misses: Fallos
  best: Mejor serie
  hardness: Dificultad
  answer: Ver la solución
  again: Nueva serie

ladder:
  title: Escalera
  rung: Peldaño
  onRung: Peldaño {number}
  game: Escalera, peldaño {number}
  cells: '{count, plural, one {# celda} many {# de celdas} other {# celdas}}'
  rules: Sin deshacer y sin pistas. Todos los repartos se pueden ganar, y si pierdes bajas un peldaño.
  toClimb: '{count, plural, one {Falta # victoria} many {Faltan # de victorias seguidas} other {Faltan # victorias seguidas}} para subir un peldaño.'
  top: Este es el peldaño más alto. La racha sigue contando.
  won: Victoria. {onward}
  climbed: Subes al peldaño {number}, con una celda menos.
  lost: Derrota. Estás en el peldaño {number}. El análisis muestra cómo se podía ganar.
  fell: Derrota. Bajas al peldaño {number}. El análisis muestra cómo se podía ganar.
  contested: Esta partida se jugó en dos navegadores. Cuentan las jugadas hechas primero, así que sigue desde aquí.
  run: Victorias seguidas
  bestRun: Récord
  giveUp: Rendirse
  giveUpTitle: ¿Rendirse en esta partida?
  giveUpText: Contará como derrota y bajarás al peldaño {number}.
  next: Siguiente reparto

modes:
  title: Más formas de jugar
  ladderText: Menos celdas, sin deshacer
  run: Serie de problemas
  runText: Hasta fallar tres

share:
  action: Compartir
  hint: Copia tu resultado y un desafío, sin desvelar nada
  result: 'Eight Off: {moves} en {time}'
  challenge: ¿Puedes bajar de {count, plural, one {# jugada} many {# de jugadas} other {# jugadas}}?
  toBeat: 'Marca a batir: {count, plural, one {# jugada} many {# de jugadas} other {# jugadas}}'
  beaten: Has bajado de {count, plural, one {# jugada} many {# de jugadas} other {# jugadas}}.
  matched: Has igualado {count, plural, one {# jugada} many {# de jugadas} other {# jugadas}}.
  best: 'Tu mejor marca en este reparto: {count, plural, one {# jugada} many {# de jugadas} other {# jugadas}}'
  neverWon: Ya jugaste este reparto, sin ganarlo.
  challengeAtPar: ¿Puedes igualar {count, plural, one {# jugada} many {# de jugadas} other {# jugadas}}?
  toMatch: 'Marca a igualar: {count, plural, one {# jugada} many {# de jugadas} other {# jugadas}}'
  helped: Alcanzaste {count, plural, one {# jugada} many {# de jugadas} other {# jugadas}} con ayuda, así que no cuenta.

history:
  title: Historial
  open: Historial y tendencias
  games: Partidas
  count: '{count, plural, one {# partida} many {# de partidas} other {# partidas}}'
  reading: Leyendo partidas anteriores…
  date: Fecha
  deal: Reparto
  name: Nombre
  level: Nivel
  result: Resultado
  overPar: Sobre el par
  seconds: Segundos
  actions: Acciones
  all: Todas
  kind: Tipo de partida
  regular: Normales
  review: Analizar
  replay: Repetir
  noMoves: Jugadas no guardadas
  noMatch: Ninguna partida coincide con estos filtros.
  notKept: Esa partida no está en el historial de este navegador.
  unreadable: Algunas partidas no se pudieron leer y no aparecen.
  export: Exportar CSV
  separator: Separador
  comma: con comas
  semicolon: con punto y coma
  separatorHelp: Si tu hoja de cálculo muestra todo en una columna, elige la otra opción.
  trends: Tendencias
  overall: General
  byLevel: Por nivel
  table: Tabla
  hour: Por hora
  day: Por día
  week: Por semana
  month: Por mes
  year: Por año
  winRateNote: Partidas normales
  overParNote: Victorias normales sin ayuda
  trend: '{series}: de {first} ({from}) a {last} ({to}).'
  noTrend: Aún no hay partidas así.
  emptyText: Aquí aparecerá cada partida que ganes o abandones, lista para analizar.

mistakes:
  title: Errores más caros
  reviewed: 'Últimas partidas analizadas: {count, number}'
  lost: '{count, plural, one {# partida perdida} many {# de partidas perdidas} other {# partidas perdidas}}'
  puzzles: Problemas ({count, number})
  later: Habrá más
  foundation: No subir a la base
  idle: Jugada que no abre nada
  missedBuild: Celda en vez de apilar
  emptyColumn: Columna vaciada sin rey
  lastCell: Última celda ocupada
  buried: Carta necesaria tapada
  cell: Carta equivocada a una celda
  build: Apilar mal
  king: Mala jugada de rey

reason:
  foundation: Subir a la base no cuenta y nunca perjudica.
  free: Libera {card_the}, que sube enseguida.
  dig: Va destapando {card_the}, que sube en {moves, plural, one {# jugada} many {# de jugadas} other {# jugadas}}.
  landing: Permite poner {card_the} sobre {onto_the} en {moves, plural, one {# jugada} many {# de jugadas} other {# jugadas}}.
  column: Vacía una columna para {card_the} en {moves, plural, one {# jugada} many {# de jugadas} other {# jugadas}}.
  cell: Libera una celda para alcanzar {card_the}, que sube en {moves, plural, one {# jugada} many {# de jugadas} other {# jugadas}}.
  win: Lleva a ganar en {count, plural, one {# jugada} many {# de jugadas} other {# jugadas}}.

stats:
  played: Partidas
  won: Victorias
  winRate: '% de victorias'
  streak: Racha actual
  bestStreak: Mejor racha
  bestTime: Mejor tiempo
  averageTime: Tiempo medio
  fewestMoves: Mínimo de jugadas
  winsAtPar: Victorias al par
  overPar: Media sobre el par
  dailyStreak: Racha diaria
  bestDailyStreak: Mejor racha diaria
  recentSummary: 'Partidas recientes. Ganadas: {won, number}; perdidas: {lost, number}'
  resultWon: Ganada
  resultHelped: Con ayuda
  resultLost: Perdida
  emptyTitle: Aún no hay partidas terminadas
  emptyText: Abre una nueva pestaña y haz unas jugadas. Tus victorias y rachas aparecerán aquí.
  onlyDailies: Aquí cuentan las partidas normales. Tus retos diarios están en el calendario.
  unreadable: El navegador no pudo leer tus estadísticas.
  corrupt: No se pudieron leer algunos resultados guardados. Se conservan, y una copia de seguridad o la sincronización puede restaurarlos.
  newer: Tus resultados se guardaron con una versión más reciente de esta extensión. Actualízala para verlos.
  tabResults: Resultados
  tabDaily: Reto diario
  tabBackup: Copia
  whatCounts: Las victorias con ayuda cuentan para el tiempo medio, pero no para récords ni par.
  unhelpedStreak: Racha sin ayuda
  bestUnhelpedStreak: Mejor sin ayuda

calendar:
  previous: Mes anterior
  next: Mes siguiente
  todayDone: El reto de hoy está resuelto.
  todayOpen: El reto de hoy te espera.
  play: Jugar
  solved: Resuelto
  late: Resuelto con retraso
  day: '{date}: {state}'

rest:
  title: Días de descanso
  help: No rompen la racha diaria, y cuentan si los resuelves.
  day: Descanso
  offer: Con {days} como días de descanso, tu racha diaria vuelve a {count, number}.
  accept: Recuperar mi racha
  decline: No, gracias

sync:
  unavailable: La sincronización no está disponible en este navegador. Tus partidas se guardan aquí y se volverá a intentar.
  quota: El espacio de sincronización del navegador está lleno u ocupado. Tus partidas se guardan aquí y se volverá a intentar.
  failed: La sincronización está fallando. Tus partidas se guardan aquí y se volverá a intentar.
  newer: Otro dispositivo usa una versión más reciente. Actualiza este para ver todas sus partidas.

syncPage:
  title: Sincronización
  browser: La sincronización del navegador
  reaches: Si está activada para las extensiones, lleva tus estadísticas, partidas, ajustes, enlaces e historial reciente a {browser} en tus otros equipos.
  reachesNot: No llega a otros navegadores, y esta página no puede saber si está activada.
  uninstall: Al desinstalar se borran tus partidas aquí y, en Chrome, en todos los equipos sincronizados. Guarda antes una copia, o activa la sincronización y conserva su código.
  backup: Guardar una copia
  received: 'Última recepción: {time}'
  nothingReceived: Aún no se ha recibido nada
  devices: Tus navegadores
  noDevices: No hay noticias de otro navegador.
  thisOne: Este navegador
  played: 'Última partida: {time}'
  notPlayed: Aún sin jugar
  rename: Cambiar el nombre de {name}

join:
  title: ¿Son tuyas estas partidas?
  games: 'Partidas encontradas: {games, number}'
  browsers: 'De: {names}'
  text: Ninguna está en este navegador. Al conectar se unirán para siempre con las de aquí. Si son de otra persona, cancela.
  confirm: Sí, unirlas

syncCode:
  title: Una misma partida en todos tus navegadores
  titleOn: La sincronización por código está activada
  where: Tus partidas, enlaces y ajustes van a unos pocos servidores públicos, cifrados en este dispositivo para que allí nadie pueda leerlos. Como cualquier sitio web, esos servidores ven tu dirección de red.
  first: 1. En el primer navegador, consigue un código
  make: Sincronizar mis navegadores
  second: 2. En cada uno de los demás, escribe ese código
  join: Conectar
  next: 'En tu otro navegador, abre esta página y escribe este código:'
  copy: Copiar el código
  save: Guardar en un archivo
  fileText: Este es tu código de sincronización de Eight Off New Tab. Escríbelo en la página Sincronización de cualquier navegador para tener allí tus partidas.
  holder: 'No lo compartas: quien tenga el código puede leer y cambiar tu progreso. Tras una instalación nueva, te devuelve tus partidas.'
  show: Mostrar el código
  current: 'Servidores en los que se han comprobado los últimos datos de este navegador: {count, number} de {all, number}'
  sending: Aún se está enviando. Un historial largo va poco a poco, mientras el navegador esté abierto.
  working: Contactando con los servidores…
  change: Cambiar el código
  changeTitle: ¿Cambiar el código?
  changeText: Un dispositivo perdido ya no recibirá nada nuevo, y se pedirá a los servidores que borren los datos antiguos. Tus partidas se quedan aquí. Tus otros navegadores necesitarán el código nuevo.
  leave: Dejar de sincronizar
  leaveText: Todo se queda en este navegador.
  noArchive: 'Los servidores los mantienen voluntarios y no son un archivo permanente, así que guarda una copia de vez en cuando. Reciben al menos {games, plural, one {# partida reciente} many {las # de partidas más recientes} other {las # partidas más recientes}} de tu historial.'
  toWebdav: Usar WebDAV
  heard: 'Última noticia: {time}'

codeProblem:
  noCode: Escribe el código que muestra tu primer navegador.
  shortCode: Es demasiado corto. Un código tiene 32 letras y cifras.
  mistyped: Ese código tiene un error o no es de sincronización. Compáralo con el de tu primer navegador.
  severalCodes: Ese texto contiene más de un código. Escribe solo el que quieres.
  longText: Ese texto es demasiado largo. Escribe solo el código.
  noData: El código es correcto, pero los servidores no tienen nada para él. Abre una pestaña en el navegador que lo creó, espera un momento y vuelve a intentarlo.
  codeChanged: Este código se cambió en otro navegador. Escribe el nuevo que aparece allí. Tus partidas están a salvo aquí.
  password: El código guardado en este navegador está dañado. Escríbelo de nuevo. Tus partidas están a salvo aquí.
  permission: El permiso del navegador para enviar estos datos se denegó o se retiró. Concédelo para sincronizar.
  clock: El reloj de este equipo va mal, y los servidores rechazan sus datos. Ajusta la fecha, la hora y la zona horaria, y vuelve a intentarlo.
  unreachable: No se llega a ninguno de los servidores. Puede que no tengas conexión o que un cortafuegos los bloquee. Una copia de seguridad o WebDAV pueden llevar tus partidas.
  refused: Ningún servidor acepta ahora los datos de este navegador. Se volverá a intentar. Una copia de seguridad o WebDAV pueden llevar tus partidas.

relayList:
  title: Avanzado
  help: Los servidores (relés de Nostr), uno por línea. Tus navegadores deben tener al menos uno en común.
  save: Guardar la lista
  reset: Volver a la lista estándar
  notRelay: «{word}» no es la dirección de un relé. Debe parecerse a wss://relay.example.com.
  insecureRelay: «{word}» no tiene conexión cifrada. Usa una dirección que empiece por wss://.
  manyRelays: La lista admite {most, plural, one {# servidor} many {# de servidores} other {# servidores}} como máximo.

relayState:
  current: Tiene los últimos datos
  waiting: Aún sin respuesta
  sending: Enviando
  unreachable: Inaccesible
  busy: Pide esperar
  clock: Dice que el reloj va mal
  refused: No acepta los datos

webdav:
  title: Tu carpeta WebDAV
  intro: Una carpeta en tu Nextcloud, NAS o servidor WebDAV lo lleva todo, también el historial completo, entre Chrome, Edge y Firefox. Conéctala una vez en cada uno.
  address: Dirección de la carpeta o de Nextcloud
  user: Usuario
  password: Contraseña de aplicación
  passwordStays: La contraseña solo se guarda en este navegador.
  copies: Si borras tu historial, también desaparece de tu carpeta WebDAV. Pero un servidor como Nextcloud conserva copias en su papelera y en versiones anteriores de los archivos, hasta que las elimines allí.
  connect: Conectar
  working: Contactando con el servidor…
  syncNow: Sincronizar ahora
  disconnect: Desconectar
  allow: Permitir el acceso
  open: Abrir la dirección
  reached: 'Último contacto: {time}'
  retry: 'Próximo intento: {time}'

webdavProblem:
  address: No es una dirección web. Debe ser como https://cloud.example.com.
  insecure: Usa una dirección https. Con http, otros podrían leer tu contraseña.
  loginInAddress: El usuario y la contraseña van en sus campos, no en la dirección.
  userName: El usuario no puede contener dos puntos.
  permission: El permiso del navegador para este servidor se denegó o se retiró. Concédelo para sincronizar.
  password: El usuario o la contraseña son incorrectos. No habrá más intentos hasta que los escribas de nuevo.
  loginKind: El servidor no acepta este tipo de acceso (autenticación Basic). Usa una contraseña de aplicación o actívalo allí.
  unreadable: El servidor muestra los archivos de la carpeta, pero no deja a este usuario leerlos todos. Permite allí las descargas.
  shares: En esta dirección no se puede guardar nada, solo muestra carpetas. Añade el nombre de una en la que puedas escribir.
  payment: El proveedor pide un pago. Comprueba que tu plan incluye WebDAV y no ha caducado.
  downloadRedirect: El servidor envía las descargas a otro host, que este navegador no puede leer. Configúralo para que entregue él mismo los archivos (suele llamarse proxy).
  forbidden: El servidor deniega el acceso a la carpeta. Revisa la dirección y los permisos.
  notWebdav: Es una página web, no una carpeta WebDAV. Busca la dirección WebDAV en los ajustes del servidor.
  redirect: El servidor redirige a otra dirección. Conecta con ella, si es de confianza.
  certificateOrAway: O el certificado no es de confianza o el servidor no está accesible. Abre la dirección y el navegador dirá el motivo.
  unreachable: El servidor no está accesible. Revisa la red y la dirección.
  timeout: El servidor tardó demasiado en responder. Inténtalo más tarde.
  readOnly: La carpeta es de solo lectura. Permite escribir o elige otra.
  full: El servidor está lleno. Libera espacio.
  uploadLimit: El servidor rechaza un archivo por su tamaño. Aumenta su límite de subida.
  hugeReply: La respuesta del servidor es demasiado grande. Elige otra carpeta.
  busy: El servidor está ocupado y pide esperar. Inténtalo más tarde.
  serverError: El servidor informa de un error. Inténtalo más tarde.
  notKept: El servidor no conservó un archivo tal como se escribió. Revísalo o elige otra carpeta.

backup:
  exportText: Una copia de seguridad lleva tus resultados, partidas y ajustes a otro navegador. Al desinstalar se borran tus partidas aquí y, en Chrome, en todos los equipos sincronizados. Guarda antes una copia, o activa la sincronización y conserva su código.
  saveFile: Guardar archivo
  copyCode: Copiar código
  code: Código de la copia de seguridad
  field: Pega el código de una copia
  check: Revisar código
  chooseFile: Elegir archivo
  previewTitle: 'Esta copia añadirá:'
  nothingNew: Todo lo que contiene esta copia ya está aquí.
  addPlayed: Partidas jugadas
  addWon: Partidas ganadas
  addDailies: Retos diarios resueltos
  addGames: Partidas en curso
  addSettings: Ajustes
  addHistory: Partidas con sus jugadas
  addLinks: Enlaces
  addPuzzles: Problemas
  asks: Aquí ya hay una partida en curso. La mesa te preguntará cuál conservar.
  partial: Otra copia de este texto no se pudo leer y se omite.
  resetHistory: Borrar también el historial de partidas y sus jugadas
  import: Importar
  checking: Comprobando la copia…
  importing: Importando la copia…
  imported: Copia importada.
  empty: No hay nada que importar. Pega un código o elige un archivo.
  tooLarge: Es demasiado grande para ser una copia de seguridad. El límite es de {size}.
  truncated: Esa copia está incompleta. Cópiala entera e inténtalo de nuevo.
  damaged: Esa copia está dañada y no se puede leer.
  foreign: Eso no es una copia de seguridad de Eight Off.
  newer: Esa copia es de una versión más reciente. Actualiza primero la extensión.
  failed: Falló el almacenamiento del navegador y no se cambió nada.
  reset: Borrar estadísticas
  resetTitle: ¿Borrar todas las estadísticas?
  resetText: Los resultados, las rachas, la escalera y los retos resueltos vuelven a cero, también en tus dispositivos sincronizados. Una copia de seguridad permite recuperarlos.
  resetBackup: Guardar antes una copia
  resetConfirm: Borrar
  resetDone: Estadísticas borradas.
  pageTitle: Copia y restauración
  pageText: Para restaurar, pulsa «Elegir archivo» y elige tu copia. Verás qué añade antes de que cambie nada.
  saving: Tu copia se ha enviado a las descargas del navegador. Si pregunta dónde guardarla, responde antes de cerrar esta pestaña.
  importedAsks: 'Copia importada. Hay dos partidas en la mesa: elige allí cuál conservar.'
  eraseDone: Estadísticas e historial borrados.
  addLadder: Partidas en la escalera

popup:
  continue: Continuar
  progress: '{count, plural, one {# jugada} many {# de jugadas} other {# jugadas}} · {time}'
  untouched: Todo listo para jugar
  finished: Partida ganada
  practice: Práctica
  choice: Dos partidas esperan tu elección

settings:
  language: Idioma
  browserLanguage: Automático ({name})
  theme: Tema
  system: Sistema
  light: Claro
  dark: Oscuro
  table: Mesa
  felt: Tapete
  ocean: Océano
  plum: Ciruela
  clay: Arcilla
  slate: Pizarra
  speed: Animación
  'off': 'No'
  slow: Lenta
  normal: Normal
  fast: Rápida
  fourColour: Baraja de cuatro colores
  leftHanded: Diseño para zurdos
  ease: Vista y manos
  largePrint: Letra grande
  clickToPlace: Un clic levanta la carta, otro la coloca
  play: Juego
  autoplay: Subir cartas a las bases automáticamente
  hideTimer: Ocultar el cronómetro
  sounds: Sonidos suaves
  liveVerdict: Mostrar si aún se puede ganar
  shortcuts: Atajos de una sola tecla
  badge: Mostrar la racha en el icono
  cover: Tapar las pestañas nuevas
  coverFooter: La barra inferior de la pestaña nueva de Chrome nombra el juego, aunque esté tapado. Para ocultarla, haz clic derecho en ella.
  newTab: Pestaña nueva
  opensWith: Una pestaña nueva muestra
  game: Mi partida
  daily: El reto de hoy
  puzzle: Un problema
  start: Reloj y enlaces
  clock: Reloj
  auto: Automático
  hours12: 12 horas
  hours24: 24 horas
  links: Enlaces, marcadores y búsqueda
  look: Aspecto
  streaks: Rachas
  data: Guarda tus partidas

photo:
  title: Tu foto
  choose: Elegir una foto
  change: Cambiar
  working: Preparando…
  remove: Quitar
  onTable: También detrás de las cartas
  help: Se ve detrás del reloj y no sale de este dispositivo. Hasta {megabytes, number} MB y {megapixels, plural, one {# megapíxel} many {# de megapíxeles} other {# megapíxeles}}.

photoProblem:
  empty: Ese archivo está vacío.
  tooManyBytes: Ese archivo es demasiado grande. El límite es de {megabytes, number} MB.
  tooManyPixels: Esa imagen es demasiado grande. El límite es de {megapixels, plural, one {# megapíxel} many {# de megapíxeles} other {# megapíxeles}}.
  notPicture: Ese archivo no es una imagen que el navegador pueda leer. Elige un JPEG, PNG, WebP o AVIF.
  heic: Esa foto está en formato HEIC, que el navegador no puede leer. Guárdala antes como JPEG.
  damaged: El navegador no pudo leer esa imagen. Puede que el archivo esté dañado o incompleto.
  notSaved: El navegador no pudo guardar la foto. Puede que el disco esté lleno.

stall:
  text: Esta partida lleva unos días esperando.
  ask: ¿Aún tiene solución?

links:
  title: Enlaces
  andSearch: Enlaces y búsqueda
  addYours: Añade tus enlaces
  edit: Editar enlaces
  more: Más enlaces
  all: Ver todos
  none: Ten a un clic los sitios que abres cada día.
  address: Dirección
  name: Nombre (opcional)
  add: Añadir
  save: Guardar
  undo: Deshacer
  change: Editar {name}
  remove: Quitar {name}
  move: Mover {name}
  moveHelp: Para reordenar, arrastra un tirador o pulsa las flechas sobre él.
  added: Se añadió {name}.
  addedSeveral: 'Enlaces añadidos: {total, number}.'
  saved: Se guardó {name}.
  removed: Se quitó {name}.
  moved: '{name} está ahora en el puesto {place} de {total}.'
  options: En las pestañas nuevas
  showLinks: Mostrar los enlaces
  topSites: Más visitados
  showTopSites: Sitios más visitados
  showIcons: Iconos de sitios del navegador
  showSearch: Cuadro de búsqueda
  symbol: Letras o emoji
  dropHelp: También puedes pegar una lista de direcciones o soltar un enlace en la página.
  leftOut: 'Sin añadir: {total, number}.'
  offerIcons: ¿Mostrar el icono de cada sitio? El navegador ya tiene los de los sitios que visitas, así que no se descarga nada.
  useIcons: Mostrar iconos
  keepLetters: Dejar las letras
  privacy: Tus enlaces se sincronizan. Los marcadores, los sitios más visitados y los iconos se quedan en este navegador, que antes te pide permiso.
  denied: El navegador no dio su permiso.
  hide: Ocultar {name}
  unhide: Volver a mostrar los sitios ocultos
  search: Buscar
  browserTab: Nueva pestaña del navegador

linkRefusal:
  empty: Escribe una dirección, como example.com.
  scheme: Solo las direcciones http y https pueden ser enlaces.
  malformed: Eso no es una dirección web, como example.com o https://example.com/pagina.
  noEnding: A esa dirección le falta la terminación, como en example.com. Para un equipo de tu propia red, empieza por http://.
  several: Escribe aquí una sola dirección. Para añadir varias, usa el formulario de arriba.
  password: Quita el usuario y la contraseña de la dirección, porque los enlaces se sincronizan y van en las copias de seguridad.
  tooLong: Una dirección puede tener como máximo {length, plural, one {# carácter} many {# de caracteres} other {# caracteres}}.
  duplicate: Ya tienes un enlace a esa dirección.
  tooMany: '{total, plural, one {Cabe # enlace} many {Caben # de enlaces} other {Caben # enlaces}}. Quita uno primero.'
  noRoom: Juntas, tus direcciones serían demasiado largas para sincronizarse. Acorta o quita una larga.
  symbol: En un icono caben dos letras o un emoji.
  longList: Ese texto es demasiado largo. Una lista puede tener como máximo {length, plural, one {# carácter} many {# de caracteres} other {# caracteres}}.

bookmarks:
  title: Marcadores
  bar: Barra de marcadores
  choose: Carpeta que se muestra
  more: Más
  unnamed: Carpeta sin nombre
  leave: Salir de {name}
  empty: No hay páginas web en esta carpeta.
  gone: La carpeta que elegiste ya no existe, así que se muestra la barra de marcadores.
  leftOut: 'Los marcadores solo se leen, nunca se cambian. Solo se muestran páginas web: ni bookmarklets, ni archivos, ni páginas del navegador.'

keys:
  title: Teclas
  cards: Cartas
  game: Juego
  arrows: Recorrer las cartas
  enter: Jugar la carta
  space: Levantar o soltar una carta
  escape: Devolverla a su sitio
  columns: Jugar desde una columna o soltar en ella
  cells: Jugar desde una celda o soltar en ella
  toCell: Llevar la carta a una celda
  needed: Mostrar las cartas que necesitan las bases
  cover: Tapar o destapar todas las pestañas nuevas
  list: Ver las teclas
  nameEnter: Intro
  nameSpace: Espacio
  nameEscape: Esc
  nameShift: Mayús
  nameControl: Ctrl
  layout: Las teclas numéricas funcionan por su posición, sea cual sea la distribución del teclado.

guide:
  dealTitle: El reparto
  dealText: Las 52 cartas están boca arriba. Hay ocho columnas de seis, y las cuatro restantes ocupan cuatro de las ocho celdas. No hay nada oculto, así que casi siempre se puede ganar si planeas bien.
  goalTitle: El objetivo
  goalText: Completa las cuatro bases por palo, del as al rey. Subir una carta a su base no cuenta. Cualquier otra jugada suma una, y el par es el mínimo con el que se puede ganar.
  buildTitle: En orden descendente y por palo
  buildText: Una carta solo va sobre la inmediatamente superior de su mismo palo.
  cellTitle: Celdas y columnas vacías
  cellText: En una celda cabe una carta cualquiera. Una columna vacía solo admite un rey, con o sin su secuencia.
  runTitle: Mover una secuencia
  runText: Una secuencia se mueve de una vez si supera como máximo en una carta el número de celdas libres. Con dos celdas libres puedes mover tres cartas. Las columnas vacías no suman.
  freecellTitle: Si conoces Carta blanca (FreeCell)
  freecellText: Tienes ocho celdas en vez de cuatro, pero la mitad empiezan ocupadas. Se ordena por palo, sin alternar colores, y solo los reyes ocupan las columnas vacías.
  strategyTitle: Estrategia
  strategyAces: Busca los ases. Empieza por las columnas donde las cartas bajas estén menos enterradas.
  strategyRuns: Forma secuencias. Una carta colocada sobre su palo no necesita celda.
  strategyCells: Mantén celdas libres. Antes de ocupar una, piensa cómo saldrá esa carta.
  strategyColumns: No te empeñes en vaciar columnas. Sin un rey que mover, no sirven de nada.
