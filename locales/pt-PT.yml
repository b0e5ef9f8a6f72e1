language:
  name: Português (Portugal)
  direction: ltr
  digits: latn
  serves: [pt-AO, pt-CH, pt-CV, pt-GQ, pt-GW, pt-LU, pt-MO, pt-MZ, pt-ST, pt-TL]
  folders: [pt_PT]
  truthWords: [verdadeiro, falso]

extension:
  name: Eight Off – Novo separador
  description: A paciência Eight Off em cada novo separador, com desafio diário, dicas que levam à vitória e séries que vão consigo.

listing:
  purpose: 'Página de novo separador: a paciência Eight Off, com as suas ligações ao lado.'
  description: |
    Abra um novo separador e lá está a sua partida de Eight Off, tal como a deixou, com as suas ligações ao lado. Faça uma ou duas jogadas e continue o seu dia.

    O Eight Off é primo do FreeCell: todas as cartas à vista, oito células e colunas ordenadas por naipe. Aprende-se numa lição de dois minutos.

    - Todos os jogos ao acaso têm solução, e há um desafio diário com a sua própria série.
    - Analise qualquer partida terminada: veja quanto custou cada jogada e tente de novo a partir daí.
    - Problemas curtos, dicas que explicam porquê e um histórico de todas as partidas.
    - Para mais emoção, uma escada com cada vez menos células e maratonas de problemas cada vez mais difíceis.
    - Os seus marcadores e a sua fotografia, letra grande e trinta idiomas.
    - Uma tecla transforma a página numa página inicial simples, com as horas e as suas ligações.
    - O progresso vai consigo pela sincronização do navegador e, entre o Chrome e o Firefox, com um código ou a sua pasta WebDAV.

    Sem anúncios, sem conta, sem rastreio. Funciona sem Internet.

glossary:
  # Card terms checked against Aisleriot and KPatience.
  solitaire: paciência
  deal: jogo
  game: partida
  move: jogada
  suit: naipe
  column: coluna
  cell: célula
  foundation: fundação
  run: sequência
  par: par
  daily: desafio diário
  streak: série
  hint: dica
  review: análise
  puzzle: problema
  ladder: escada
  rung: degrau

page:
  title: Eight Off
  blankTitle: Novo separador
  uncover: Voltar
  close: Fechar
  cancel: Cancelar
  dismiss: Dispensar
  copied: Copiado
  copyFailed: Não foi possível copiar
  play: Jogar Eight Off

rank:
  ace: '{form, select, the {o Ás} other {Ás}}'
  two: '{form, select, the {o Dois} other {Dois}}'
  three: '{form, select, the {o Três} other {Três}}'
  four: '{form, select, the {o Quatro} other {Quatro}}'
  five: '{form, select, the {o Cinco} other {Cinco}}'
  six: '{form, select, the {o Seis} other {Seis}}'
  seven: '{form, select, the {o Sete} other {Sete}}'
  eight: '{form, select, the {o Oito} other {Oito}}'
  nine: '{form, select, the {o Nove} other {Nove}}'
  ten: '{form, select, the {o Dez} other {Dez}}'
  jack: '{form, select, the {o Valete} other {Valete}}'
  queen: '{form, select, the {a Dama} other {Dama}}'
  king: '{form, select, the {o Rei} other {Rei}}'

suit:
  clubs: paus
  diamonds: ouros
  hearts: copas
  spades: espadas

board:
  label: Mesa de Eight Off
  keysHelp: As setas percorrem as cartas, Enter joga uma e Espaço pega numa.
  keysList: Prima o ponto de interrogação para ver todas as teclas.
  card: '{rank} de {suit}'
  column: coluna {number}
  cell: célula {number}
  foundation: fundação de {suit}
  cardAt: '{card}, {pile}'
  cardUnder: '{card}, {pile}, debaixo de {count, plural, one {# carta} many {# de cartas} other {# cartas}}'
  emptyPile: '{pile}, vazia'

say:
  move: '{card} para a {pile}.'
  autoplay: Mais {count, plural, one {# carta foi para a fundação} many {# de cartas foram para as fundações} other {# cartas foram para as fundações}}.
  undo: Jogada anulada.
  redo: Jogada refeita.
  restart: De volta ao início do jogo.
  deal: O jogo {deal} está na mesa.
  pickedUp: '{card} na mão. Escolha um monte e prima Espaço.'
  chosen: '{card} na mão. Escolha para onde vai.'
  putBack: Carta pousada.
  needed: 'Agora fazem falta: {cards}.'
  won: Ganhou em {count, plural, one {# jogada} many {# de jogadas} other {# jogadas}}.

refusal:
  onFoundation: Uma carta só sai da fundação se anular a jogada.
  buried: Essa carta está tapada. Só uma sequência do mesmo naipe se move junta.
  samePile: A carta já aí está.
  cellTaken: Numa célula só cabe uma carta.
  oneCardOnly: Para aí só vai uma carta de cada vez.
  kingOnly: Uma coluna vazia só aceita um Rei, sozinho ou com a sua sequência.
  wrongSuit: Essa fundação é de outro naipe.
  aceOnTop: Não se pode pôr nada sobre um Ás.
  cellsFull: Essa carta não tem para onde ir e as células estão todas ocupadas.
  nowhere: Ainda não há onde pôr isso.
  foundationNeeds: Essa fundação pede agora {card_the}.
  columnNeeds: As colunas descem por naipe, por isso aí só cabe {card_the}.
  tooLong: Para mover {cards, plural, one {# carta} many {# de cartas} other {# cartas}} precisa de {count, plural, one {# célula livre} many {# de células livres} other {# células livres}}; tem {empty, number}.

notice:
  stuck: Já não há jogadas possíveis.
  stale: A partida avançou noutro lado e a sua última jogada não foi feita. Esta é a posição atual.
  hint: 'Dica: {card} para a {pile}. {reason} Prima Dica outra vez para jogar.'
  lost: Esta posição não tem solução.
  noHint: O computador não tem resposta para esta posição.
  rewound: 'A jogada {number} custou a partida: {card} para a {pile}. Daqui ainda se pode ganhar.'
  unwinnableDeal: Este jogo não tem solução. Deixá-lo não é derrota.
  practice: 'Treino: esta repetição não conta como partida nem para a série.'
  gaveUp: Novo jogo. Quer ver o que correu mal no anterior?
  restarted: De volta ao início. «Refazer» repõe as suas jogadas.
  alreadyWon: A sua vitória mantém-se. Qualquer nova jogada é treino.
  makingPuzzle: A preparar o problema…
  winnable: Esta partida ainda tem solução.
  unfinishedDaily: Não terminou este desafio. Prima Desafio para abrir o de hoje.
  confirmCell: Carta na mão. Escolha uma célula livre, ou de novo a carta para a pousar.
  confirmLast: Ficaria sem jogadas. Para jogar mesmo assim, escolha o lugar marcado.
  noDeal: Não foi possível dar as cartas. Tente de novo.
  badDate: A data desta ligação não é válida.

verdict:
  winnable: Tem solução
  unwinnable: Sem solução
  unknown: Incerto

problem:
  failed: O navegador não conseguiu guardar a última alteração. A partida continua, com nova tentativa na próxima jogada.
  corrupt: Não foi possível ler a partida guardada. Foi posta de parte e este é um jogo novo. Se houver uma cópia sincronizada, a partida voltará.
  newer: Uma versão mais recente desta extensão guardou dados aqui. Ficam intactos, por isso as suas alterações só serão guardadas depois de atualizar.

tip:
  focus: 'Prima Esc ou clique na mesa para sair da barra de endereço e usar as teclas (lista: ?).'
  needed: Clique numa fundação para ver onde está a carta seguinte. Sem saída? A Dica sabe como ganhar.
  next: Seguinte
  done: Entendi
  goal: Leve as cartas para as quatro fundações, por naipe, do Ás ao Rei. Clique numa carta ou arraste-a.
  lesson: Aprenda em 2 minutos

action:
  toolbar: Comandos do jogo
  undo: Anular
  redo: Refazer
  hint: Dica
  restart: Recomeçar
  newGame: Novo jogo
  daily: Desafio
  statistics: Estatísticas
  guide: Regras
  settings: Definições
  finish: Terminar
  rewind: Voltar à última posição com solução
  withKey: '{action} ({key})'
  puzzle: Problema
  review: Análise

figure:
  moves: Jogadas
  par: Par
  bestFound: Melhor
  time: Tempo
  streak: Série

level:
  any: Qualquer
  easy: Fácil
  medium: Médio
  hard: Difícil

deal:
  number: Jogo {deal}
  daily: Desafio, {date}
  title: Escolher um jogo
  current: Na mesa
  copy: Copiar número
  field: Número ou nome do jogo
  fieldHelp: Quaisquer palavras dão nome a um jogo, igual para toda a gente.
  play: Jogar
  level: Nível dos jogos ao acaso
  random: Jogo ao acaso
  empty: Escreva o número ou o nome de um jogo.
  range: O número de um jogo é um inteiro de 1 a {max, number}.
  tooLong: O nome de um jogo pode ter no máximo {max, plural, one {# carácter} many {# de caracteres} other {# caracteres}}.
  readsName: Isto é lido como nome, não como número. Um nome dá o mesmo jogo a toda a gente.

leave:
  title: Deixar esta partida?
  unseen: Trata-se da sua própria partida ({deal}), não da que está a ver.
  loss: Contará como derrota.
  streak: Contará como derrota e acabará com a sua série de {count, plural, one {# vitória} many {# de vitórias} other {# vitórias}}.
  unwinnable: Este jogo não tem solução, por isso deixá-lo não é derrota.
  daily: Não terminou o desafio de {date}. Se abrir outra data, perde essas jogadas.
  restartTitle: Recomeçar este jogo?
  restart: Já o está a jogar. Recomeçar não é derrota, e «Refazer» repõe as suas jogadas.
  stay: Continuar a jogar
  confirm: Deixar

offer:
  regular: Também jogou noutro dispositivo. Que partida quer manter?
  daily: Também jogou o desafio diário noutro dispositivo. Que partida quer manter?
  mine: Manter esta
  theirs: Ficar com a outra
  summary: '{deal}, {count, plural, one {# jogada} many {# de jogadas} other {# jogadas}}'

win:
  title: Ganhou
  titleAtPar: Uma partida perfeita
  titleDaily: Desafio diário resolvido
  atPar: Não há vitória mais curta.
  overPar: '{count, plural, one {# jogada} many {# de jogadas} other {# jogadas}} acima do par.'
  overBest: '{count, plural, one {# jogada} many {# de jogadas} other {# jogadas}} a mais do que a melhor solução encontrada.'
  atBest: O computador não encontrou nada mais curto.
  helped: Ganhou com ajuda, por isso não vale para recordes.
  late: Resolvido com atraso, por isso não conta para a série.
  replay: Repetir este jogo
  watch: Ver solução
  copy: Copiar resultado
  today: Desafio de hoje
  back: Voltar à partida
  result: 'Desafio Eight Off, {date}: {moves} em {time}'
  resultMoves: '{count, plural, one {# jogada} many {# de jogadas} other {# jogadas}}'
  resultPar: '{moves} (par {par})'
  resultBest: '{moves} (melhor solução: {par})'
  titlePractice: Vitória em treino
  reopened: As estatísticas foram apagadas, por isso esta data está em aberto. Repetir conta.
  pin: Afixe o Eight Off no menu de extensões do navegador e terá as suas séries à distância de um clique.

aid:
  used: Jogou com {aids}.
  result: '{result}, com {aids}'
  column: Jogou com
  none: nada
  hint: ajuda
  undo: jogadas anuladas
  verdict: o sinal «Tem solução»

honour:
  first: A sua primeira vitória
  time: 'Novo recorde: melhor tempo'
  moves: 'Novo recorde: menos jogadas'
  longest: 'Novo recorde: maior série'
  wins: '{count, plural, one {# vitória seguida} many {# de vitórias seguidas} other {# vitórias seguidas}}'
  days: Série de {count, plural, one {# dia} many {# de dias} other {# dias}}

watch:
  label: A solução no par
  progress: Jogada {number} de {total}
  previous: Jogada anterior
  next: Jogada seguinte
  play: Reproduzir
  pause: Pausa
  stop: Parar de ver

explain:
  par: O par é o mínimo de jogadas para ganhar. As jogadas para uma fundação não contam.
  cell: Uma carta qualquer
  needed: A seguir
  marked: As fundações pedem agora as cartas marcadas.

side:
  cell: Célula
  again: Tentar de novo

lesson:
  title: Lição
  start: Fazer a lição de dois minutos
  step: Passo {number} de {total}
  skip: Saltar a lição
  keys: 'Com o teclado: as setas percorrem as cartas e Enter joga uma.'
  stray: É permitido, mas por agora siga a seta.
  foundationTitle: Fundações
  foundationText: Ganha quando todas as cartas estiverem nas quatro fundações. Cada uma leva um naipe, do Ás ao Rei.
  foundationTask: Clique no Ás de espadas ou arraste-o para a fundação.
  pickTask: Clique no Ás de espadas e depois na respetiva fundação.
  cellTitle: Células
  cellText: Em cada uma das oito células cabe uma carta qualquer. Use-as para destapar as cartas de que precisa.
  cellTask: O Nove de copas tapa um Ás. Ponha-o numa célula.
  buildTitle: Descer por naipe
  buildText: Nas colunas, uma carta só vai sobre a imediatamente superior do mesmo naipe. Assim poupa uma célula.
  buildTask: Ponha o Sete de copas sobre o Oito de copas.
  kingTitle: Reis
  kingText: As cartas que libertou subiram e há uma coluna vazia. Só um Rei a pode ocupar.
  kingTask: Leve o Rei de espadas para a coluna vazia.
  runTitle: Sequências
  runText: Cartas seguidas do mesmo naipe movem-se juntas, numa só jogada. Pode mover tantas cartas quantas as células livres, mais uma.
  runTask: Ponha a Dama de espadas sobre o Rei. O Valete e o Dez vão com ela.
  parTitle: Par
  parText: O par é o mínimo de jogadas para ganhar. As jogadas para uma fundação não contam, e tem sempre Anular e Dica.
  parTask: 'Agora é consigo: liberte os Três e ganhe em duas jogadas.'
  doneTitle: Já sabe jogar
  doneText: As regras são só estas. O seu jogo está à espera, e cada novo separador continua onde ficou.
  play: Jogar

review:
  working: A verificar as jogadas
  overPar: '{count, plural, one {# jogada} many {# de jogadas} other {# jogadas}} acima do par'
  lostAt: Perdida na jogada {number}
  winnable: Ainda tinha solução
  unwinnable: Este jogo não tem solução
  unfinished: O computador não conseguiu terminar
  moves: As jogadas da partida
  graph: Jogadas a mais
  move: Jogada {number}
  end: Fim
  best: Jogada ótima
  wasted: Custou {count, plural, one {# jogada} many {# de jogadas} other {# jogadas}}
  lost: Perdeu a partida
  afterLoss: Já perdida
  unknown: Ainda não se sabe
  unproven: '{verdict} (sem prova)'
  played: Jogou
  better: Melhor
  wayOn: Como seguir
  watch: Ver a melhor solução a partir daqui
  nextMistake: Erro seguinte
  retry: Tentar a partir daqui
  back: Voltar à análise
  resume: Retomar a tentativa

takeaway:
  title: A reter
  foundation: A jogada {number} pôs {card_the} noutro sítio, quando podia ir para a fundação.
  idle: A jogada {number} só mudou {card_the} de lugar, sem abrir nada.
  missedBuild: A jogada {number} ocupou uma célula com {card_the}, quando se podia pôr uma carta sobre outra.
  emptyColumn: A jogada {number} esvaziou uma coluna sem um Rei pronto a ocupá-la.
  lastCell: A jogada {number} ocupou a última célula livre com {card_the}.
  buried: A jogada {number} pôs {card_the} a tapar {needed_the}, que a fundação pedia a seguir.
  cell: A jogada {number} pôs {card_the} numa célula.
  build: A jogada {number} pôs {card_the} sobre outra carta.
  king: A jogada {number} pôs {card_the} numa coluna vazia.
  wasted: Isso custou {count, plural, one {# jogada} many {# de jogadas} other {# jogadas}}; era melhor {card} para a {pile}.
  lost: Isso custou a partida; com {card} para a {pile} ainda havia solução.
  onCourse: Nenhuma jogada foi desperdiçada, e com mais {count, plural, one {# jogada} many {# de jogadas} other {# jogadas}} teria ganho.
  flawless: 'Nenhuma jogada foi desperdiçada: não há vitória mais curta.'
  unwinnable: Nenhuma jogada teve culpa, porque este jogo não tem solução.
  unproven: O computador não conseguiu provar que alguma destas jogadas fosse um erro.

retry:
  title: Tentar desde a jogada {number}
  free: Isto não conta para nada, e a sua partida fica à espera.
  wonAtPar: Vitória no par
  before: Na partida, precisou de {count, plural, one {# jogada} many {# de jogadas} other {# jogadas}} a partir daqui.
  saved: Fez menos {count, plural, one {# jogada} many {# de jogadas} other {# jogadas}} do que na partida.
  rescued: Ganhou uma partida que lhe tinha escapado.

puzzle:
  number: Problema {number}
  winIn: Ganhe em {count, plural, one {# jogada} many {# de jogadas} other {# jogadas}}
  free: As jogadas para uma fundação não contam.
  right: Certo. Só mais {count, plural, one {# jogada} many {# de jogadas} other {# jogadas}}.
  wasted: 'Essa não: custa mais {count, plural, one {# jogada} many {# de jogadas} other {# jogadas}}.'
  lost: 'Essa não: perde a partida.'
  takeBack: Voltar atrás
  solved: Resolvido
  count: Problemas resolvidos
  next: Problema seguinte
  own: Das suas partidas ({count, number})
  ownTitle: O seu jogo {deal}, jogada {number}
  ownTask: Encontre uma jogada ótima
  ownText: Já se enganou aqui uma vez. Basta uma jogada.
  helped: Resolvido com uma dica, por isso não conta.
  later: Voltará mais tarde, para uma nova primeira tentativa.

run:
  rules: Cada problema é mais difícil do que o anterior. Não há dicas nem se pode anular, e três falhas acabam a maratona.
  missed: Falhou
  wrong: Depois dessa jogada, o objetivo ficou fora de alcance.
  over: A maratona acabou
  record: É a sua melhor maratona.
  solved: Resolvidos
  misses: Falhas
  best: Recorde
  hardness: Dificuldade
  answer: Ver a solução
  again: Nova maratona

ladder:
  title: Escada
  rung: Degrau
  onRung: Degrau {number}
  game: Escada, degrau {number}
  cells: '{count, plural, one {# célula} many {# de células} other {# células}}'
  rules: Sem anular e sem dicas. Todos os jogos têm solução, e uma derrota faz descer um degrau.
  toClimb: Mais {count, plural, one {# vitória} many {# de vitórias seguidas} other {# vitórias seguidas}} e sobe um degrau.
  top: Este é o último degrau. As vitórias seguidas continuam a contar.
  won: Ganhou. {onward}
  climbed: Sobe ao degrau {number}, com menos uma célula.
  lost: Perdeu. Está no degrau {number}. A análise mostra como podia ganhar.
  fell: Perdeu. Desce ao degrau {number}. A análise mostra como podia ganhar.
  contested: Este jogo foi jogado em dois navegadores. Valem as jogadas feitas primeiro, por isso continua a partir daqui.
  run: Vitórias seguidas
  bestRun: Recorde
  giveUp: Desistir
  giveUpTitle: Desistir desta partida?
  giveUpText: Contará como derrota e desce ao degrau {number}.
  next: Jogo seguinte

modes:
  title: Mais formas de jogar
  ladderText: Menos células, sem anular
  run: Maratona de problemas
  runText: Até falhar três

share:
  action: Partilhar
  hint: Copia o seu resultado e um desafio, sem revelar nada
  result: 'Eight Off: {moves} em {time}'
  challenge: Consegue em menos de {count, plural, one {# jogada} many {# de jogadas} other {# jogadas}}?
  toBeat: 'A bater: {count, plural, one {# jogada} many {# de jogadas} other {# jogadas}}'
  beaten: Bateu a marca de {count, plural, one {# jogada} many {# de jogadas} other {# jogadas}}.
  matched: Igualou a marca de {count, plural, one {# jogada} many {# de jogadas} other {# jogadas}}.
  best: 'O seu recorde neste jogo: {count, plural, one {# jogada} many {# de jogadas} other {# jogadas}}'
  neverWon: Já jogou este jogo, sem ganhar.
  challengeAtPar: Consegue igualar {count, plural, one {# jogada} many {# de jogadas} other {# jogadas}}?
  toMatch: 'A igualar: {count, plural, one {# jogada} many {# de jogadas} other {# jogadas}}'
  helped: Chegou a {count, plural, one {# jogada} many {# de jogadas} other {# jogadas}} com ajuda, por isso não conta.

history:
  title: Histórico
  open: Histórico e evolução
  games: Partidas
  count: '{count, plural, one {# partida} many {# de partidas} other {# partidas}}'
  reading: A ler partidas mais antigas…
  date: Data
  deal: Jogo
  name: Nome
  level: Nível
  result: Resultado
  overPar: Acima do par
  seconds: Segundos
  actions: Ações
  all: Todas
  kind: Tipo de partida
  regular: Normal
  review: Análise
  replay: Repetir
  noMoves: Jogadas não guardadas
  noMatch: Nenhuma partida corresponde a estes filtros.
  notKept: Essa partida não está no histórico deste navegador.
  unreadable: Não foi possível ler algumas partidas, que ficaram de fora.
  export: Exportar CSV
  separator: Delimitador
  comma: com vírgulas
  semicolon: com ponto e vírgula
  separatorHelp: Se a folha de cálculo mostrar tudo numa só coluna, escolha o outro.
  trends: Evolução
  overall: Geral
  byLevel: Por nível
  table: Tabela
  hour: Por hora
  day: Por dia
  week: Por semana
  month: Por mês
  year: Por ano
  winRateNote: Partidas normais
  overParNote: Vitórias normais sem ajuda
  trend: '{series}: de {first} ({from}) a {last} ({to}).'
  noTrend: Ainda não há partidas destas.
  emptyText: Todas as partidas que ganhar ou deixar aparecem aqui, prontas a analisar.

mistakes:
  title: Erros mais caros
  reviewed: 'Últimas partidas analisadas: {count, number}'
  lost: Custou {count, plural, one {# partida} many {# de partidas} other {# partidas}}
  puzzles: Problemas ({count, number})
  later: Há mais depois
  foundation: Jogada para a fundação esquecida
  idle: Jogada que não abriu nada
  missedBuild: Célula em vez de sequência
  emptyColumn: Coluna esvaziada sem Rei
  lastCell: Última célula ocupada
  buried: Carta necessária tapada
  cell: Carta errada numa célula
  build: Sequência errada
  king: Jogada de Rei errada

reason:
  foundation: Uma jogada para a fundação não conta e é sempre segura.
  free: Liberta {card_the}, que sobe logo.
  dig: Abre caminho para {card_the}, que sobe em {moves, plural, one {# jogada} many {# de jogadas} other {# jogadas}}.
  landing: Permite pôr {card_the} sobre {onto_the} em {moves, plural, one {# jogada} many {# de jogadas} other {# jogadas}}.
  column: Liberta uma coluna para {card_the} em {moves, plural, one {# jogada} many {# de jogadas} other {# jogadas}}.
  cell: Liberta uma célula para alcançar {card_the}, que sobe em {moves, plural, one {# jogada} many {# de jogadas} other {# jogadas}}.
  win: Leva à vitória em {count, plural, one {# jogada} many {# de jogadas} other {# jogadas}}.

stats:
  played: Partidas
  won: Vitórias
  winRate: '% de vitórias'
  streak: Série de vitórias
  bestStreak: Melhor série
  bestTime: Melhor tempo
  averageTime: Tempo médio
  fewestMoves: Mínimo de jogadas
  winsAtPar: Vitórias no par
  overPar: Média acima do par
  dailyStreak: Série diária
  bestDailyStreak: Melhor série diária
  recentSummary: 'Partidas recentes, vitórias: {won, number}, derrotas: {lost, number}'
  resultWon: Vitória
  resultHelped: Vitória com ajuda
  resultLost: Derrota
  emptyTitle: Ainda sem partidas terminadas
  emptyText: Abra um novo separador e faça umas jogadas. As suas vitórias e séries vão aparecer aqui.
  onlyDailies: Estes números são das partidas normais. Os desafios diários estão no calendário.
  unreadable: O navegador não conseguiu ler as suas estatísticas.
  corrupt: Não foi possível ler alguns resultados. Continuam guardados, e uma cópia de segurança ou a sincronização pode repô-los.
  newer: Os seus resultados foram guardados por uma versão mais recente desta extensão. Atualize-a para os ver.
  tabResults: Resultados
  tabDaily: Desafios
  tabBackup: Cópia
  whatCounts: As vitórias com ajuda contam para o tempo médio, mas não para o melhor tempo, o mínimo de jogadas ou o par.
  unhelpedStreak: Série sem ajuda
  bestUnhelpedStreak: Melhor sem ajuda

calendar:
  previous: Mês anterior
  next: Mês seguinte
  todayDone: O desafio de hoje está resolvido.
  todayOpen: O desafio de hoje está por resolver.
  play: Jogar
  solved: Resolvido
  late: Resolvido com atraso
  day: '{date}: {state}'

rest:
  title: Dias de folga
  help: Não quebram a série diária, e contam se os resolver.
  day: Dia de folga
  offer: Marque {days} como folga e a sua série diária volta a {count, number}.
  accept: Recuperar a série
  decline: Não, obrigado

sync:
  unavailable: A sincronização não está disponível neste navegador. As partidas estão guardadas aqui e haverá nova tentativa.
  quota: O espaço de sincronização do navegador está cheio ou ocupado. As partidas estão guardadas aqui e haverá nova tentativa.
  failed: A sincronização está a falhar. As partidas estão guardadas aqui e haverá nova tentativa.
  newer: Outro dispositivo tem uma versão mais recente. Atualize este para ver todas as partidas dele.

syncPage:
  title: Sincronização
  browser: A sincronização do próprio navegador
  reaches: Se estiver ligada para as extensões, leva estatísticas, partidas, definições, ligações e histórico recente para o {browser} dos seus outros computadores.
  reachesNot: Não chega a navegadores de outro tipo, e esta página não consegue ver se está ligada.
  uninstall: Desinstalar apaga as suas partidas aqui e, no Chrome, em todos os computadores sincronizados. Guarde primeiro uma cópia de segurança, ou ligue a sincronização e guarde o código.
  backup: Guardar uma cópia
  received: 'Última receção: {time}'
  nothingReceived: Ainda nada recebido
  devices: Os seus navegadores
  noDevices: Nenhum outro navegador deu sinal.
  thisOne: Este navegador
  played: 'Última partida: {time}'
  notPlayed: Ainda sem partidas
  rename: Mudar o nome de {name}

join:
  title: Estas partidas são suas?
  games: 'Partidas encontradas: {games, number}'
  browsers: 'De: {names}'
  text: Nenhuma está neste navegador. Ao ligar, junta-as para sempre às partidas daqui. Se forem de outra pessoa, cancele.
  confirm: Sim, juntar

syncCode:
  title: A mesma partida em todos os seus navegadores
  titleOn: A sincronização por código está ligada
  where: As suas partidas, ligações e definições vão para alguns servidores públicos, cifradas neste dispositivo para que ninguém as possa ler lá. Como qualquer site, esses servidores veem o seu endereço de rede.
  first: 1. No primeiro navegador, obtenha um código
  make: Sincronizar os meus navegadores
  second: 2. Em cada um dos outros, introduza esse código
  join: Ligar
  next: 'No outro navegador, abra esta página e introduza este código:'
  copy: Copiar o código
  save: Guardar em ficheiro
  fileText: Este é o seu código de sincronização do Eight Off. Introduza-o na página Sincronização de qualquer navegador para ter lá as suas partidas.
  holder: 'Guarde-o só para si: quem tiver o código pode ler e alterar o seu progresso. Após uma nova instalação, devolve-lhe as partidas.'
  show: Mostrar o código
  current: 'Servidores verificados com os dados mais recentes deste navegador: {count, number} de {all, number}'
  sending: Ainda a enviar. Um histórico longo segue aos poucos, enquanto o navegador estiver aberto.
  working: A contactar os servidores…
  change: Mudar o código
  changeTitle: Mudar o código?
  changeText: Um dispositivo perdido deixa de receber novidades, e é pedido aos servidores que apaguem os dados antigos. As partidas ficam aqui. Os seus outros navegadores vão precisar do novo código.
  leave: Parar de sincronizar
  leaveText: Fica tudo neste navegador.
  noArchive: Os servidores são mantidos por voluntários e não são um arquivo, por isso guarde uma cópia de vez em quando. Recebem do seu histórico pelo menos {games, plural, one {# partida, a mais recente} many {# de partidas, as mais recentes} other {# partidas, as mais recentes}}.
  toWebdav: Usar WebDAV
  heard: 'Último contacto: {time}'

codeProblem:
  noCode: Introduza o código que o primeiro navegador mostra.
  shortCode: É demasiado curto. Um código tem 32 letras e algarismos.
  mistyped: Esse código tem um erro ou não é de sincronização. Compare-o com o do primeiro navegador.
  severalCodes: Esse texto tem mais de um código. Introduza só o que pretende.
  longText: Esse texto é demasiado longo. Introduza só o código.
  noData: O código está certo, mas os servidores não têm nada para ele. Abra um novo separador no navegador que o criou, espere um pouco e tente de novo.
  codeChanged: Este código foi mudado noutro navegador. Introduza o novo. As suas partidas estão seguras aqui.
  password: O código guardado neste navegador está danificado. Introduza-o de novo. As suas partidas estão seguras aqui.
  permission: A autorização do navegador para enviar estes dados foi recusada ou retirada. Conceda-a para sincronizar.
  clock: O relógio deste computador está errado e os servidores recusam os dados. Acerte a data, a hora e o fuso horário e tente de novo.
  unreachable: Nenhum servidor responde. Pode estar sem Internet, ou uma firewall pode estar a bloqueá-los. Pode levar as partidas com uma cópia de segurança ou por WebDAV.
  refused: De momento, nenhum servidor aceita os dados deste navegador. Haverá nova tentativa. Pode levar as partidas com uma cópia de segurança ou por WebDAV.

relayList:
  title: Avançado
  help: Os servidores (relays Nostr), um por linha. Os seus navegadores têm de ter pelo menos um em comum.
  save: Guardar a lista
  reset: Repor a lista original
  notRelay: «{word}» não é o endereço de um relay. Deve ser como wss://relay.example.com.
  insecureRelay: «{word}» não tem ligação cifrada. Use um endereço que comece por wss://.
  manyRelays: A lista pode ter no máximo {most, plural, one {# servidor} many {# de servidores} other {# servidores}}.

relayState:
  current: Tem os dados em dia
  waiting: Ainda sem resposta
  sending: A enviar
  unreachable: Inacessível
  busy: Pede para esperar
  clock: Diz que a hora está errada
  refused: Não aceita os dados

webdav:
  title: A sua pasta WebDAV
  intro: Uma pasta no seu Nextcloud, NAS ou serviço WebDAV leva tudo, incluindo o histórico completo, entre o Chrome, o Edge e o Firefox. Ligue-a uma vez em cada um.
  address: Endereço da pasta ou do Nextcloud
  user: Nome de utilizador
  password: Palavra-passe de aplicação
  passwordStays: A palavra-passe fica só neste navegador.
  copies: Se apagar o histórico, ele sai também da pasta WebDAV. Mas um servidor como o Nextcloud guarda cópias na reciclagem e em versões antigas dos ficheiros, até as eliminar lá.
  connect: Ligar
  working: A contactar o servidor…
  syncNow: Sincronizar agora
  disconnect: Desligar
  allow: Permitir o acesso
  open: Abrir o endereço
  reached: 'Último contacto: {time}'
  retry: 'Próxima tentativa: {time}'

webdavProblem:
  address: Isso não é um endereço web. Deve ser como https://cloud.example.com.
  insecure: Use um endereço https. Com http, outros poderiam ler a sua palavra-passe.
  loginInAddress: Tire o nome de utilizador e a palavra-passe do endereço e ponha-os nos respetivos campos.
  userName: Um nome de utilizador não pode conter dois pontos.
  permission: A autorização do navegador para contactar este servidor foi recusada ou retirada. Conceda-a para sincronizar.
  password: O nome de utilizador ou a palavra-passe não estão certos. Não há mais tentativas até os introduzir de novo.
  loginKind: O servidor não aceita este tipo de acesso (autenticação Basic). Use uma palavra-passe de aplicação ou ative-o lá.
  unreadable: O servidor lista os ficheiros da pasta, mas não deixa este utilizador lê-los todos. Permita lá as transferências.
  shares: Este endereço só lista pastas e não permite guardar nada. Acrescente o nome de uma onde possa escrever.
  payment: O fornecedor pede pagamento. Verifique se o seu plano inclui WebDAV e não expirou.
  downloadRedirect: O servidor envia as transferências para outro servidor, que este navegador não pode ler. Configure-o para entregar ele próprio os ficheiros (costuma chamar-se proxy).
  forbidden: O servidor nega a este utilizador o acesso à pasta. Verifique o endereço e as permissões.
  notWebdav: Isto é uma página web, não uma pasta WebDAV. Procure o endereço WebDAV nas definições do servidor.
  redirect: O servidor remete para outro endereço. Ligue-se a esse, se for de confiança.
  certificateOrAway: Ou o certificado do servidor não é de confiança, ou o servidor está inacessível. Abra o endereço e o navegador dirá qual é o caso.
  unreachable: O servidor está inacessível. Verifique a rede e o endereço.
  timeout: O servidor demorou demasiado a responder. Tente mais tarde.
  readOnly: A pasta é só de leitura. Permita a escrita ou escolha outra.
  full: O servidor está cheio. Liberte lá algum espaço.
  uploadLimit: O servidor recusa um ficheiro por ser demasiado grande. Aumente o limite de envio.
  hugeReply: A resposta do servidor é demasiado grande. Escolha outra pasta.
  busy: O servidor está ocupado e pede para esperar. Tente mais tarde.
  serverError: O servidor comunica um erro. Tente mais tarde.
  notKept: O servidor não guardou um ficheiro tal como foi escrito. Verifique-o ou escolha outra pasta.

backup:
  exportText: Uma cópia de segurança leva resultados, partidas e definições para outro navegador. Desinstalar apaga as suas partidas aqui e, no Chrome, em todos os computadores sincronizados. Guarde primeiro uma cópia, ou ligue a sincronização e guarde o código.
  saveFile: Guardar ficheiro
  copyCode: Copiar código
  code: Código da cópia
  field: Cole o código de uma cópia
  check: Verificar o código
  chooseFile: Escolher ficheiro
  previewTitle: 'Esta cópia vai acrescentar:'
  nothingNew: Esta cópia não tem nada que não esteja já aqui.
  addPlayed: Partidas jogadas
  addWon: Partidas ganhas
  addDailies: Desafios resolvidos
  addGames: Partidas em curso
  addSettings: Definições
  addHistory: Partidas com as jogadas
  addLinks: Ligações
  addPuzzles: Problemas
  asks: Já há aqui uma partida em curso. Na mesa escolherá qual manter.
  partial: Não foi possível ler outra cópia deste texto, que ficou de fora.
  resetHistory: Apagar também o histórico de partidas e jogadas
  import: Importar
  checking: A verificar a cópia…
  importing: A importar a cópia…
  imported: A cópia foi importada.
  empty: Não há nada para importar. Cole um código ou escolha um ficheiro.
  tooLarge: É demasiado grande para ser uma cópia de segurança. O limite é {size}.
  truncated: Essa cópia está incompleta. Copie-a toda e tente de novo.
  damaged: Essa cópia está danificada e não pode ser lida.
  foreign: Isso não é uma cópia de segurança do Eight Off.
  newer: Essa cópia vem de uma versão mais recente. Atualize primeiro a extensão.
  failed: O armazenamento do navegador falhou e nada foi alterado.
  reset: Apagar estatísticas
  resetTitle: Apagar todas as estatísticas?
  resetText: Resultados, séries, escada e desafios resolvidos voltam a zero, também nos dispositivos sincronizados. Uma cópia de segurança pode recuperá-los.
  resetBackup: Guardar cópia primeiro
  resetConfirm: Apagar
  resetDone: As estatísticas foram apagadas.
  pageTitle: Guardar e restaurar cópias
  pageText: Para restaurar, prima «Escolher ficheiro» e indique a sua cópia. Verá o que acrescenta antes de algo mudar.
  saving: A cópia foi para as transferências do navegador. Se ele perguntar onde guardar, responda antes de fechar este separador.
  importedAsks: 'A cópia foi importada. Há duas partidas à espera na mesa: escolha lá qual manter.'
  eraseDone: As estatísticas e o histórico foram apagados.
  addLadder: Partidas na escada

popup:
  continue: Continuar
  progress: '{count, plural, one {# jogada} many {# de jogadas} other {# jogadas}} · {time}'
  untouched: Pronto a jogar
  finished: Vitória
  practice: Treino
  choice: Duas partidas esperam a sua escolha

settings:
  language: Idioma
  browserLanguage: Automático ({name})
  theme: Tema
  system: Sistema
  light: Claro
  dark: Escuro
  table: Mesa
  felt: Feltro
  ocean: Oceano
  plum: Ameixa
  clay: Barro
  slate: Ardósia
  speed: Animação
  'off': Nenhuma
  slow: Lenta
  normal: Normal
  fast: Rápida
  fourColour: Baralho de quatro cores
  leftHanded: Disposição para canhotos
  ease: Olhos e mãos
  largePrint: Letra grande
  clickToPlace: Clicar para pegar, clicar para pousar
  play: Jogo
  autoplay: Subir as cartas automaticamente
  hideTimer: Ocultar o cronómetro
  sounds: Sons discretos
  liveVerdict: Mostrar se a partida ainda tem solução
  shortcuts: Atalhos de uma só tecla
  badge: Mostrar a série de vitórias no ícone
  cover: Tapar os novos separadores
  coverFooter: A barra no fundo do novo separador do Chrome mostra o nome do jogo, mesmo tapado. Para a ocultar, clique nela com o botão direito.
  newTab: Novo separador
  opensWith: Um novo separador abre com
  game: A minha partida
  daily: Desafio de hoje
  puzzle: Um problema
  start: Hora e ligações
  clock: Relógio
  auto: Automático
  hours12: 12 horas
  hours24: 24 horas
  links: Ligações, marcadores e pesquisa
  look: Aspeto
  streaks: Séries
  data: Guardar as partidas

photo:
  title: A sua fotografia
  choose: Escolher fotografia
  change: Mudar
  working: A preparar…
  remove: Remover
  onTable: Também atrás das cartas
  help: Aparece atrás do relógio e fica neste dispositivo. Até {megabytes, number} MB e {megapixels, plural, one {# megapíxel} many {# de megapíxeis} other {# megapíxeis}}.

photoProblem:
  empty: Esse ficheiro está vazio.
  tooManyBytes: Esse ficheiro é demasiado grande. O limite é {megabytes, number} MB.
  tooManyPixels: Essa imagem é demasiado grande. O limite é {megapixels, plural, one {# megapíxel} many {# de megapíxeis} other {# megapíxeis}}.
  notPicture: Esse ficheiro não é uma imagem que o navegador saiba ler. Escolha um JPEG, PNG, WebP ou AVIF.
  heic: Essa fotografia está no formato HEIC, que o navegador não lê. Guarde-a primeiro como JPEG.
  damaged: O navegador não conseguiu ler essa imagem. O ficheiro pode estar danificado ou incompleto.
  notSaved: O navegador não conseguiu guardar a fotografia. O disco pode estar cheio.

stall:
  text: Esta partida está à espera há uns dias.
  ask: Ainda tem solução?

links:
  title: Ligações
  andSearch: Ligações e pesquisa
  addYours: Adicionar ligações
  edit: Editar ligações
  more: Mais ligações
  all: Ver todas
  none: Tenha à distância de um clique os sites que abre todos os dias.
  address: Endereço
  name: Nome (opcional)
  add: Adicionar
  save: Guardar
  undo: Anular
  change: Editar {name}
  remove: Remover {name}
  move: Mover {name}
  moveHelp: Para reordenar, arraste uma pega ou prima as setas sobre ela.
  added: Adicionou {name}.
  addedSeveral: 'Ligações adicionadas: {total, number}.'
  saved: Guardou {name}.
  removed: Removeu {name}.
  moved: '{name} está agora na posição {place} de {total}.'
  options: Nos novos separadores
  showLinks: Mostrar ligações
  topSites: Mais visitados
  showTopSites: Sites mais visitados
  showIcons: Ícones dos sites, do navegador
  showSearch: Caixa de pesquisa
  symbol: Letras ou emoji
  dropHelp: Também pode colar uma lista de endereços ou largar uma ligação na página.
  leftOut: 'Não adicionadas: {total, number}.'
  offerIcons: Mostrar o ícone de cada site? O navegador já tem os dos sites que visita, por isso nada é transferido.
  useIcons: Mostrar ícones
  keepLetters: Manter letras
  privacy: As ligações são sincronizadas. Marcadores, sites mais visitados e ícones ficam neste navegador, que lhe pergunta primeiro.
  denied: O navegador não deu autorização.
  hide: Ocultar {name}
  unhide: Voltar a mostrar os sites ocultos
  search: Pesquisar
  browserTab: Novo separador do navegador

linkRefusal:
  empty: Escreva um endereço, como example.com.
  scheme: Só endereços http e https podem ser ligações.
  malformed: Isso não é um endereço web. Deve ser como example.com ou https://example.com/pagina.
  noEnding: Falta a terminação a esse endereço. Acrescente-a, como em example.com. Para um computador da sua rede, comece por http://.
  several: Introduza aqui só um endereço. Para adicionar vários, use o formulário no topo.
  password: Tire o nome de utilizador e a palavra-passe do endereço, porque as ligações são sincronizadas e entram nas cópias de segurança.
  tooLong: Um endereço pode ter no máximo {length, plural, one {# carácter} many {# de caracteres} other {# caracteres}}.
  duplicate: Já tem uma ligação para esse endereço.
  tooMany: Há lugar para {total, plural, one {# ligação} many {# de ligações} other {# ligações}}. Remova uma primeiro.
  noRoom: Juntos, os endereços seriam demasiado longos para sincronizar. Encurte ou remova um dos longos.
  symbol: Num mosaico cabem duas letras ou um emoji.
  longList: Esse texto é demasiado longo. Uma lista pode ter no máximo {length, plural, one {# carácter} many {# de caracteres} other {# caracteres}}.

bookmarks:
  title: Marcadores
  bar: Barra de marcadores
  choose: Pasta a mostrar
  more: Mais
  unnamed: Pasta sem nome
  leave: Sair de {name}
  empty: Não há páginas web nesta pasta.
  gone: A pasta que escolheu já não existe, por isso aparece a barra de marcadores.
  leftOut: 'Os marcadores são só lidos, nunca alterados. Só aparecem páginas web: nada de scripts, ficheiros ou páginas do navegador.'

keys:
  title: Teclas
  cards: Cartas
  game: Partida
  arrows: Percorrer as cartas
  enter: Jogar a carta
  space: Pegar numa carta ou pousá-la
  escape: Devolvê-la ao lugar
  columns: Jogar de uma coluna, ou pousar nela
  cells: Jogar de uma célula, ou pousar nela
  toCell: Pôr a carta numa célula
  needed: Mostrar as cartas que as fundações pedem
  cover: Tapar ou destapar todos os novos separadores
  list: Listar as teclas
  nameEnter: Enter
  nameSpace: Espaço
  nameEscape: Esc
  nameShift: Shift
  nameControl: Ctrl
  layout: As teclas numéricas funcionam pela posição, seja qual for o teclado.

guide:
  dealTitle: O jogo
  dealText: As 52 cartas estão todas à vista. Oito colunas têm seis cada, e as últimas quatro ocupam quatro das oito células. Nada está escondido, por isso quase todos os jogos se ganham a pensar.
  goalTitle: O objetivo
  goalText: Complete as quatro fundações por naipe, do Ás ao Rei. As jogadas para uma fundação não contam. Cada uma das outras vale um, e o par é o mínimo para ganhar o jogo.
  buildTitle: Descer por naipe
  buildText: Uma carta vai sobre a imediatamente superior do mesmo naipe, e sobre mais nenhuma.
  cellTitle: Células e colunas vazias
  cellText: Numa célula cabe uma carta qualquer. Uma coluna vazia só aceita um Rei, sozinho ou com a sua sequência.
  runTitle: Mover uma sequência
  runText: Uma sequência move-se de uma vez se tiver, no máximo, mais uma carta do que há células livres. Com duas células livres, movem-se três cartas. As colunas vazias nada acrescentam.
  freecellTitle: Se conhece o FreeCell
  freecellText: Tem oito células em vez de quatro, mas metade começa ocupada. Ordena-se por naipe, não por cores alternadas, e só os Reis ocupam colunas vazias.
  strategyTitle: Estratégia
  strategyAces: Abra caminho até aos Ases. Comece pelas colunas onde as cartas baixas estão menos enterradas.
  strategyRuns: Forme sequências. Uma carta posta sobre o seu naipe não precisa de célula.
  strategyCells: Mantenha células livres. Antes de ocupar uma, saiba como a carta vai sair de lá.
  strategyColumns: Não ande atrás de colunas vazias. Sem um Rei para mover, não valem nada.
