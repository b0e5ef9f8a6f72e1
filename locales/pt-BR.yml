language:
  name: Português (Brasil)
  direction: ltr
  digits: latn
  serves: [pt]
  folders: [pt_BR]
  truthWords: [verdadeiro, falso]

extension:
  name: Eight Off – Nova guia
  description: Paciência Eight Off em cada nova guia, com desafio diário, dicas que levam à vitória e séries que acompanham você.

listing:
  purpose: 'Página de nova guia: a paciência Eight Off, com seus próprios links ao lado.'
  description: |
    Abra uma nova guia e lá está sua partida de Eight Off, do jeito que você deixou, com seus links ao lado. Faça uma ou duas jogadas e siga com o seu dia.

    Eight Off é primo do FreeCell: todas as cartas viradas para cima, oito células e colunas montadas por naipe. Uma lição de dois minutos ensina a jogar.

    - Todo jogo aleatório pode ser vencido, e há um desafio diário com série própria.
    - Analise qualquer partida terminada: veja quanto cada jogada custou e tente de novo a partir dali.
    - Problemas curtos, dicas que explicam o motivo e um histórico de todas as partidas.
    - Para mais emoção, uma escada com cada vez menos células e maratonas de problemas cada vez mais difíceis.
    - Seus favoritos e sua própria foto, letras grandes e trinta idiomas.
    - Uma tecla transforma a página em uma página inicial simples, com a hora e seus links.
    - Seu progresso acompanha você pela sincronização do navegador e, entre Chrome e Firefox, por um código ou pela sua própria pasta WebDAV.

    Sem anúncios, sem conta, sem rastreamento. Funciona off-line.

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
  blankTitle: Nova guia
  uncover: Voltar
  close: Fechar
  cancel: Cancelar
  dismiss: Dispensar
  copied: Copiado
  copyFailed: Erro ao copiar
  play: Jogar Eight Off

rank:
  ace: '{form, select, the {o ás} other {Ás}}'
  two: '{form, select, the {o dois} other {Dois}}'
  three: '{form, select, the {o três} other {Três}}'
  four: '{form, select, the {o quatro} other {Quatro}}'
  five: '{form, select, the {o cinco} other {Cinco}}'
  six: '{form, select, the {o seis} other {Seis}}'
  seven: '{form, select, the {o sete} other {Sete}}'
  eight: '{form, select, the {o oito} other {Oito}}'
  nine: '{form, select, the {o nove} other {Nove}}'
  ten: '{form, select, the {o dez} other {Dez}}'
  jack: '{form, select, the {o valete} other {Valete}}'
  queen: '{form, select, the {a dama} other {Dama}}'
  king: '{form, select, the {o rei} other {Rei}}'

suit:
  clubs: paus
  diamonds: ouros
  hearts: copas
  spades: espadas

board:
  label: Mesa de Eight Off
  keysHelp: As setas percorrem as cartas, Enter joga uma e Espaço pega uma.
  keysList: Pressione o ponto de interrogação para ver todas as teclas.
  card: '{rank} de {suit}'
  column: coluna {number}
  cell: célula {number}
  foundation: fundação de {suit}
  cardAt: '{card}, {pile}'
  cardUnder: '{card}, {pile}, sob {count, plural, one {# carta} many {# de cartas} other {# cartas}}'
  emptyPile: '{pile}, vazia'

say:
  move: '{card} para a {pile}.'
  autoplay: Mais {count, plural, one {# carta foi para a fundação} many {# de cartas foram para as fundações} other {# cartas foram para as fundações}}.
  undo: Jogada desfeita.
  redo: Jogada refeita.
  restart: De volta ao início do jogo.
  deal: O jogo {deal} está na mesa.
  pickedUp: '{card} na mão. Escolha uma pilha e pressione Espaço.'
  chosen: Você pegou {card_the}. Escolha o destino.
  putBack: Carta devolvida.
  needed: 'Agora você precisa de: {cards}.'
  won: Você venceu em {count, plural, one {# jogada} many {# de jogadas} other {# jogadas}}.

refusal:
  onFoundation: A carta só sai da fundação se você desfizer a jogada.
  buried: Essa carta está coberta. Só uma sequência do mesmo naipe se move junta.
  samePile: A carta já está aí.
  cellTaken: Em cada célula só cabe uma carta.
  oneCardOnly: Aí só vai uma carta por vez.
  kingOnly: Uma coluna vazia só aceita um rei, sozinho ou com sua sequência.
  wrongSuit: Essa fundação é de outro naipe.
  aceOnTop: Nada pode ser colocado sobre um ás.
  cellsFull: Essa carta não tem para onde ir, e todas as células estão ocupadas.
  nowhere: Ainda não há onde colocar isso.
  foundationNeeds: Essa fundação pede agora {card_the}.
  columnNeeds: As colunas descem por naipe, então aí só cabe {card_the}.
  tooLong: Para mover {cards, plural, one {# carta} many {# de cartas} other {# cartas}}, você precisa de {count, plural, one {# célula livre} many {# de células livres} other {# células livres}}, mas tem {empty, number}.

notice:
  stuck: Não há mais jogadas possíveis.
  stale: A partida avançou em outro lugar, e sua última jogada não foi feita. Esta é a posição atual.
  hint: 'Dica: {card} para a {pile}. {reason} Aperte Dica de novo para jogar.'
  lost: Esta posição não tem solução.
  noHint: Nenhuma dica foi encontrada para esta posição.
  rewound: 'A jogada {number} custou a partida: {card} para a {pile}. Daqui ainda dá para vencer.'
  unwinnableDeal: Este jogo não tem solução. Sair dele não conta como derrota.
  practice: 'Treino: esta repetição não conta como partida nem para a série.'
  gaveUp: Jogo novo. Quer ver o que deu errado no anterior?
  restarted: De volta ao início. “Refazer” traz suas jogadas de volta.
  alreadyWon: Sua vitória está mantida. Qualquer nova jogada é treino.
  makingPuzzle: Preparando o problema…
  winnable: Esta partida ainda tem solução.
  unfinishedDaily: Você não terminou este desafio. Aperte “Desafio” para abrir o de hoje.
  confirmCell: Carta levantada. Escolha uma célula vazia, ou a carta de novo para devolvê-la.
  confirmLast: Não sobraria nenhuma jogada. Para jogar mesmo assim, escolha o lugar marcado.
  noDeal: Não foi possível dar as cartas. Tente de novo.
  badDate: A data deste link não é válida.

verdict:
  winnable: Tem solução
  unwinnable: Sem solução
  unknown: Incerto

problem:
  failed: O navegador não conseguiu salvar sua última alteração. A partida continua, com nova tentativa na próxima jogada.
  corrupt: Não foi possível ler a partida salva. Ela foi guardada à parte, e este é um jogo novo. Se houver uma cópia sincronizada, a partida voltará.
  newer: Uma versão mais recente desta extensão salvou dados aqui. Eles ficam intactos, então suas alterações não serão salvas até você atualizar.

tip:
  focus: 'Saia da barra de endereço com Esc ou um clique na mesa para usar as teclas (lista: ?).'
  needed: Clique em uma fundação para achar a próxima carta dela. Travou? A Dica sabe como vencer.
  next: Próxima
  done: Entendi
  goal: Leve todas as cartas às quatro fundações, do ás ao rei por naipe. Clique em uma carta ou arraste-a.
  lesson: Aprenda em 2 minutos

action:
  toolbar: Controles do jogo
  undo: Desfazer
  redo: Refazer
  hint: Dica
  restart: Reiniciar
  newGame: Novo jogo
  daily: Desafio
  statistics: Estatísticas
  guide: Como jogar
  settings: Configurações
  finish: Concluir
  rewind: Voltar até ter solução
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
  any: Todos
  easy: Fácil
  medium: Médio
  hard: Difícil

deal:
  number: Jogo {deal}
  daily: Desafio, {date}
  title: Escolha um jogo
  current: Na mesa
  copy: Copiar número
  field: Número ou nome do jogo
  fieldHelp: Qualquer texto gera um jogo, o mesmo para todo mundo.
  play: Jogar
  level: Nível dos jogos aleatórios
  random: Jogo aleatório
  empty: Digite um número de jogo ou um nome.
  range: O número do jogo deve ser um inteiro de 1 a {max, number}.
  tooLong: O nome do jogo pode ter no máximo {max, plural, one {# caractere} many {# de caracteres} other {# caracteres}}.
  readsName: Isto é lido como um nome, não como um número. Um nome gera o mesmo jogo para todo mundo.

leave:
  title: Sair desta partida?
  unseen: Trata-se da sua própria partida ({deal}), não da que aparece agora.
  loss: Ela vai contar como derrota.
  streak: Ela vai contar como derrota e encerrar sua série de {count, plural, one {# vitória} many {# de vitórias} other {# vitórias}}.
  unwinnable: Este jogo não tem solução, então sair dele não conta como derrota.
  daily: Você não terminou o desafio de {date}. Abrir outra data descarta as jogadas dele.
  restartTitle: Reiniciar este jogo?
  restart: Você já está jogando este. Reiniciar não é derrota, e dá para refazer suas jogadas.
  stay: Continuar jogando
  confirm: Sair

offer:
  regular: Você também jogou em outro dispositivo. Qual partida quer manter?
  daily: Você também jogou o desafio diário em outro dispositivo. Qual partida quer manter?
  mine: Manter esta
  theirs: Usar a outra
  summary: '{deal}, {count, plural, one {# jogada} many {# de jogadas} other {# jogadas}}'

win:
  title: Você venceu!
  titleAtPar: Uma partida perfeita
  titleDaily: Desafio resolvido
  atPar: Não existe solução mais curta.
  overPar: '{count, plural, one {# jogada} many {# de jogadas} other {# jogadas}} acima do par.'
  overBest: '{count, plural, one {# jogada} many {# de jogadas} other {# jogadas}} a mais que a melhor solução encontrada.'
  atBest: O computador não achou nada mais curto.
  helped: Vitória com ajuda, então não vale recorde.
  late: Resolvido com atraso, então não conta para a série.
  replay: Repetir o jogo
  watch: Ver solução
  copy: Copiar resultado
  today: Desafio de hoje
  back: Voltar à partida
  result: 'Eight Off, desafio de {date}: {moves} em {time}'
  resultMoves: '{count, plural, one {# jogada} many {# de jogadas} other {# jogadas}}'
  resultPar: '{moves} (par {par})'
  resultBest: '{moves} (melhor solução encontrada: {par})'
  titlePractice: Vitória no treino
  reopened: As estatísticas foram zeradas, e esta data está em aberto. Jogar de novo conta.
  pin: Fixe o Eight Off no menu de extensões do navegador e veja suas séries com um clique.

aid:
  used: Partida jogada com {aids}.
  result: '{result}, com {aids}'
  column: Jogou com
  none: nada
  hint: ajuda
  undo: jogadas desfeitas
  verdict: o aviso “Tem solução”

honour:
  first: Sua primeira vitória
  time: Novo recorde de tempo
  moves: Novo recorde de jogadas
  longest: Novo recorde de série
  wins: '{count, plural, one {# vitória seguida} many {# de vitórias seguidas} other {# vitórias seguidas}}'
  days: Série diária de {count, number}

watch:
  label: A solução do par
  progress: Jogada {number} de {total}
  previous: Jogada anterior
  next: Próxima jogada
  play: Reproduzir
  pause: Pausar
  stop: Parar de assistir

explain:
  par: O par é o mínimo de jogadas para vencer. Subir para uma fundação não conta.
  cell: Cabe uma carta
  needed: Falta
  marked: As fundações precisam agora das cartas marcadas.

side:
  cell: Célula
  again: Tentar de novo

lesson:
  title: Lição
  start: Fazer a lição de dois minutos
  step: Passo {number} de {total}
  skip: Pular a lição
  keys: 'No teclado: as setas escolhem uma carta e Enter a joga.'
  stray: Isso é permitido, mas por enquanto siga a seta.
  foundationTitle: Fundações
  foundationText: Você vence quando todas as cartas estão nas quatro fundações. Cada uma leva um naipe, do ás ao rei.
  foundationTask: Clique no ás de espadas, ou arraste-o até a fundação.
  pickTask: Clique no ás de espadas e depois na fundação dele.
  cellTitle: Células
  cellText: Cada uma das oito células guarda uma carta qualquer. Use-as para liberar as cartas de que precisa.
  cellTask: O nove de copas cobre um ás. Leve-o para uma célula.
  buildTitle: Desça por naipe
  buildText: Nas colunas, uma carta só vai sobre a seguinte mais alta do mesmo naipe. Isso poupa uma célula.
  buildTask: Ponha o sete de copas sobre o oito de copas.
  kingTitle: Reis
  kingText: As cartas liberadas subiram e uma coluna ficou vazia. Só um rei pode ocupá-la.
  kingTask: Leve o rei de espadas para a coluna vazia.
  runTitle: Sequências
  runText: 'Cartas seguidas de um naipe se movem juntas, em uma jogada: no máximo uma a mais que as células livres.'
  runTask: Ponha a dama de espadas sobre o rei. O valete e o dez vão junto.
  parTitle: O par
  parText: O par é o mínimo de jogadas para vencer. Subir para a fundação não conta, e Desfazer e Dica estão sempre à mão.
  parTask: 'Agora é com você: libere cada 3 e vença em duas jogadas.'
  doneTitle: Você já sabe jogar
  doneText: Essas são todas as regras. Seu jogo está esperando, e cada nova guia continua de onde você parou.
  play: Jogar

review:
  working: Conferindo as jogadas
  overPar: '{count, plural, one {# jogada} many {# de jogadas} other {# jogadas}} acima do par'
  lostAt: Perdida na jogada {number}
  winnable: Ainda dava para vencer
  unwinnable: Este jogo não tem solução
  unfinished: A análise ficou incompleta
  moves: As jogadas da partida
  graph: Jogadas a mais
  move: Jogada {number}
  end: Fim
  best: Jogada ideal
  wasted: Custou {count, plural, one {# jogada} many {# de jogadas} other {# jogadas}}
  lost: Perde a partida
  afterLoss: Já estava perdida
  unknown: Ainda sem avaliação
  unproven: '{verdict} (sem prova)'
  played: Você jogou
  better: Melhor
  wayOn: O caminho
  watch: Ver a melhor solução daqui
  nextMistake: Próximo erro
  retry: Tentar daqui
  back: Voltar à análise
  resume: Retomar a tentativa

takeaway:
  title: Conclusão
  foundation: A jogada {number} pôs {card_the} em outro lugar, quando podia subir para a fundação.
  idle: A jogada {number} só trocou {card_the} de lugar, sem abrir nada.
  missedBuild: A jogada {number} ocupou uma célula com {card_the} quando dava para empilhar uma carta.
  emptyColumn: A jogada {number} esvaziou uma coluna sem nenhum rei pronto para ocupá-la.
  lastCell: A jogada {number} ocupou a última célula livre com {card_the}.
  buried: Na jogada {number}, {card_the} bloqueou {needed_the}, a próxima carta da fundação.
  cell: A jogada {number} pôs {card_the} em uma célula.
  build: A jogada {number} pôs {card_the} sobre outra carta.
  king: A jogada {number} pôs {card_the} em uma coluna vazia.
  wasted: Isso custou {count, plural, one {# jogada} many {# de jogadas} other {# jogadas}}; era melhor levar {card_the} para a {pile}.
  lost: Isso custou a partida; com {card_the} na {pile} ainda dava para vencer.
  onCourse: Nenhuma dessas jogadas foi desperdiçada, e com mais {count, plural, one {# jogada} many {# de jogadas} other {# jogadas}} dava para vencer.
  flawless: 'Nenhuma dessas jogadas foi desperdiçada: não existe vitória mais curta.'
  unwinnable: Nenhuma jogada teve culpa, porque este jogo não tem solução.
  unproven: Não foi possível provar que alguma dessas jogadas foi um erro.

retry:
  title: Nova tentativa na jogada {number}
  free: Isto não conta, e a sua partida fica esperando.
  wonAtPar: Vitória no par
  before: Na partida, você usou {count, plural, one {# jogada} many {# de jogadas} other {# jogadas}} daqui.
  saved: '{count, plural, one {É # jogada} many {São # de jogadas} other {São # jogadas}} a menos que na partida.'
  rescued: Você venceu uma partida que tinha escapado.

puzzle:
  number: Problema {number}
  winIn: Vença em {count, plural, one {# jogada} many {# de jogadas} other {# jogadas}}
  free: Subir para a fundação não conta.
  right: 'Certo. {count, plural, one {Falta # jogada} many {Faltam # de jogadas} other {Faltam # jogadas}}.'
  wasted: 'Essa não: custa {count, plural, one {# jogada} many {# de jogadas} other {# jogadas}} a mais.'
  lost: 'Essa não: ela perde a partida.'
  takeBack: Voltar a jogada
  solved: Resolvido
  count: Resolvidos
  next: Próximo problema
  own: Das suas partidas ({count, number})
  ownTitle: Seu jogo {deal}, jogada {number}
  ownTask: Ache a melhor jogada
  ownText: Aqui você errou uma vez. Basta uma jogada.
  helped: Resolvido com uma dica, então não conta.
  later: Ele volta mais tarde, para uma nova primeira tentativa.

run:
  rules: Cada problema é mais difícil que o anterior. Não há dica nem como desfazer, e três erros encerram a maratona.
  missed: Errou
  wrong: Depois dessa jogada, o objetivo ficou fora de alcance.
  over: Fim da maratona
  record: É a sua melhor maratona.
  solved: Resolvidos
  misses: Erros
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
  rules: Sem desfazer e sem dicas. Todo jogo pode ser vencido, e uma derrota desce um degrau.
  toClimb: '{count, plural, one {Falta # vitória} many {Faltam # de vitórias seguidas} other {Faltam # vitórias seguidas}} para subir um degrau.'
  top: Este é o degrau mais alto. A série de vitórias continua contando.
  won: Vitória. {onward}
  climbed: Você sobe para o degrau {number}, com uma célula a menos.
  lost: Derrota. Você está no degrau {number}. A análise mostra como dava para vencer.
  fell: Derrota. Você desce para o degrau {number}. A análise mostra como dava para vencer.
  contested: Este jogo foi jogado em dois navegadores. Valem as jogadas feitas primeiro, então ele continua daqui.
  run: Vitórias seguidas
  bestRun: Recorde
  giveUp: Desistir
  giveUpTitle: Desistir desta partida?
  giveUpText: Contará como derrota, e você desce para o degrau {number}.
  next: Próximo jogo

modes:
  title: Mais formas de jogar
  ladderText: Menos células, sem desfazer
  run: Maratona de problemas
  runText: Até errar três

share:
  action: Compartilhar
  hint: Copia seu resultado e um desafio, sem revelar nada
  result: 'Eight Off: {moves} em {time}'
  challenge: Você consegue superar {count, plural, one {# jogada} many {# de jogadas} other {# jogadas}}?
  toBeat: 'Marca a superar: {count, plural, one {# jogada} many {# de jogadas} other {# jogadas}}'
  beaten: Você superou {count, plural, one {# jogada} many {# de jogadas} other {# jogadas}}.
  matched: Você igualou {count, plural, one {# jogada} many {# de jogadas} other {# jogadas}}.
  best: 'Seu recorde neste jogo: {count, plural, one {# jogada} many {# de jogadas} other {# jogadas}}'
  neverWon: Você já jogou este jogo, sem vencer.
  challengeAtPar: Você consegue igualar {count, plural, one {# jogada} many {# de jogadas} other {# jogadas}}?
  toMatch: 'Marca a igualar: {count, plural, one {# jogada} many {# de jogadas} other {# jogadas}}'
  helped: Você alcançou {count, plural, one {# jogada} many {# de jogadas} other {# jogadas}} com ajuda, então não conta.

history:
  title: Histórico
  open: Histórico e tendências
  games: Partidas
  count: '{count, plural, one {# partida} many {# de partidas} other {# partidas}}'
  reading: Lendo partidas mais antigas…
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
  regular: Normais
  review: Analisar
  replay: Repetir
  noMoves: Jogadas não guardadas
  noMatch: Nenhuma partida corresponde a estes filtros.
  notKept: Essa partida não está no histórico deste navegador.
  unreadable: Não foi possível ler algumas partidas, e elas ficaram de fora.
  export: Exportar CSV
  separator: Separador
  comma: com vírgulas
  semicolon: com ponto e vírgula
  separatorHelp: Se a planilha mostrar tudo em uma só coluna, escolha a outra opção.
  trends: Tendências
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
  noTrend: Ainda não há partidas assim.
  emptyText: Cada partida que você vencer ou abandonar aparecerá aqui, pronta para análise.

mistakes:
  title: Erros mais caros
  reviewed: 'Últimas partidas analisadas: {count, number}'
  lost: '{count, plural, one {# partida perdida} many {# de partidas perdidas} other {# partidas perdidas}}'
  puzzles: Problemas ({count, number})
  later: Mais tarde tem mais
  foundation: Não subir para a fundação
  idle: Jogada que não abre nada
  missedBuild: Célula em vez de empilhar
  emptyColumn: Coluna esvaziada sem rei
  lastCell: Última célula ocupada
  buried: Carta necessária coberta
  cell: Carta errada na célula
  build: Empilhar errado
  king: Jogada errada de rei

reason:
  foundation: Subir para a fundação não conta e nunca atrapalha.
  free: Libera {card_the}, que sobe na hora.
  dig: Abre caminho para {card_the}, que sobe em {moves, plural, one {# jogada} many {# de jogadas} other {# jogadas}}.
  landing: Permite pôr {card_the} sobre {onto_the} em {moves, plural, one {# jogada} many {# de jogadas} other {# jogadas}}.
  column: Esvazia uma coluna para {card_the} em {moves, plural, one {# jogada} many {# de jogadas} other {# jogadas}}.
  cell: Libera uma célula para alcançar {card_the}, que sobe em {moves, plural, one {# jogada} many {# de jogadas} other {# jogadas}}.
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
  recentSummary: 'Partidas recentes. Vitórias: {won, number}; derrotas: {lost, number}'
  resultWon: Vitória
  resultHelped: Com ajuda
  resultLost: Derrota
  emptyTitle: Nenhuma partida concluída ainda
  emptyText: Abra uma nova guia e faça algumas jogadas. Suas vitórias e séries vão aparecer aqui.
  onlyDailies: Aqui contam as partidas normais. Seus desafios estão no calendário.
  unreadable: O navegador não conseguiu ler suas estatísticas.
  corrupt: Não foi possível ler alguns resultados salvos. Eles foram mantidos, e um backup ou a sincronização pode restaurá-los.
  newer: Seus resultados foram salvos por uma versão mais recente desta extensão. Atualize-a para vê-los.
  tabResults: Resultados
  tabDaily: Desafios
  tabBackup: Backup
  whatCounts: Vitórias com ajuda entram no tempo médio, mas não nos recordes nem no par.
  unhelpedStreak: Série sem ajuda
  bestUnhelpedStreak: Melhor sem ajuda

calendar:
  previous: Mês anterior
  next: Próximo mês
  todayDone: Desafio de hoje resolvido.
  todayOpen: O desafio de hoje espera você.
  play: Jogar
  solved: Resolvido
  late: Resolvido com atraso
  day: '{date}: {state}'

rest:
  title: Dias de folga
  help: Não quebram a série diária e contam se forem resolvidos.
  day: Folga
  offer: Com {days} como dias de folga, sua série diária volta a {count, number}.
  accept: Recuperar série
  decline: Não, obrigado

sync:
  unavailable: A sincronização não está disponível neste navegador. Suas partidas estão salvas aqui, e haverá nova tentativa.
  quota: O espaço de sincronização do navegador está cheio ou ocupado. Suas partidas estão salvas aqui, e haverá nova tentativa.
  failed: A sincronização está falhando. Suas partidas estão salvas aqui, e haverá nova tentativa.
  newer: Outro dispositivo usa uma versão mais recente. Atualize este para ver todas as partidas dele.

syncPage:
  title: Sincronização
  browser: A sincronização do navegador
  reaches: Se estiver ativada para extensões, leva suas estatísticas, partidas, configurações, links e histórico recente ao {browser} nos seus outros computadores.
  reachesNot: Não alcança outros navegadores, e esta página não sabe se ela está ativada.
  uninstall: Desinstalar apaga suas partidas aqui e, no Chrome, em todos os computadores sincronizados. Antes, salve um backup, ou ative a sincronização e guarde o código dela.
  backup: Salvar um backup
  received: 'Último recebimento: {time}'
  nothingReceived: Nada recebido ainda
  devices: Seus navegadores
  noDevices: Nenhum outro navegador deu notícia.
  thisOne: Este navegador
  played: 'Última partida: {time}'
  notPlayed: Ainda sem jogar
  rename: Renomear {name}

join:
  title: Estas partidas são suas?
  games: 'Partidas encontradas: {games, number}'
  browsers: 'De: {names}'
  text: Nenhuma delas está neste navegador. Ao conectar, elas se juntam para sempre às daqui. Se forem de outra pessoa, cancele.
  confirm: Sim, juntar

syncCode:
  title: Uma só partida em todos os seus navegadores
  titleOn: A sincronização por código está ativada
  where: Suas partidas, links e configurações vão para alguns servidores públicos, criptografados neste dispositivo para que ninguém lá possa lê-los. Como qualquer site, esses servidores veem seu endereço de rede.
  first: 1. No primeiro navegador, obtenha um código
  make: Sincronizar meus navegadores
  second: 2. Em cada um dos outros, digite esse código
  join: Conectar
  next: 'No seu outro navegador, abra esta página e digite este código:'
  copy: Copiar o código
  save: Salvar em um arquivo
  fileText: Este é o seu código de sincronização do Eight Off New Tab. Digite-o na página Sincronização de qualquer navegador para ter suas partidas nele.
  holder: 'Guarde-o só para você: quem tiver o código pode ler e alterar seu progresso. Após uma nova instalação, ele traz suas partidas de volta.'
  show: Mostrar o código
  current: 'Servidores em que os dados mais recentes deste navegador foram conferidos: {count, number} de {all, number}'
  sending: Ainda enviando. Um histórico longo vai aos poucos, enquanto o navegador estiver aberto.
  working: Contatando os servidores…
  change: Trocar o código
  changeTitle: Trocar o código?
  changeText: Um dispositivo perdido não receberá mais nada novo, e será pedido aos servidores que apaguem os dados antigos. Suas partidas ficam aqui. Seus outros navegadores precisarão do novo código.
  leave: Parar de sincronizar
  leaveText: Tudo continua neste navegador.
  noArchive: 'Os servidores são mantidos por voluntários e não são um arquivo permanente, então salve um backup de vez em quando. Eles recebem pelo menos {games, plural, one {# partida recente} many {as # de partidas mais recentes} other {as # partidas mais recentes}} do seu histórico.'
  toWebdav: Usar WebDAV
  heard: 'Última notícia: {time}'

codeProblem:
  noCode: Digite o código que o seu primeiro navegador mostra.
  shortCode: Está curto demais. Um código tem 32 letras e números.
  mistyped: Esse código tem um erro ou não é de sincronização. Compare-o com o do seu primeiro navegador.
  severalCodes: Esse texto tem mais de um código. Digite só o que você quer.
  longText: Esse texto é longo demais. Digite só o código.
  noData: O código está certo, mas os servidores não têm nada para ele. Abra uma nova guia no navegador que o criou, espere um pouco e tente de novo.
  codeChanged: Este código foi trocado em outro navegador. Digite o novo que aparece lá. Suas partidas estão seguras aqui.
  password: O código guardado neste navegador está danificado. Digite-o de novo. Suas partidas estão seguras aqui.
  permission: A permissão do navegador para enviar estes dados foi negada ou retirada. Conceda-a para sincronizar.
  clock: O relógio deste computador está errado, e os servidores recusam os dados dele. Acerte a data, a hora e o fuso horário, e tente de novo.
  unreachable: Nenhum dos servidores está acessível. Você pode estar off-line, ou um firewall pode estar bloqueando. Um backup ou o WebDAV podem levar suas partidas.
  refused: Nenhum servidor aceita os dados deste navegador no momento. Haverá nova tentativa. Um backup ou o WebDAV podem levar suas partidas.

relayList:
  title: Avançado
  help: Os servidores (relays Nostr), um por linha. Seus navegadores precisam ter pelo menos um em comum.
  save: Salvar a lista
  reset: Voltar à lista padrão
  notRelay: “{word}” não é o endereço de um relay. Deve ser parecido com wss://relay.example.com.
  insecureRelay: “{word}” não tem conexão criptografada. Use um endereço que comece com wss://.
  manyRelays: A lista aceita no máximo {most, plural, one {# servidor} many {# de servidores} other {# servidores}}.

relayState:
  current: Tem os dados mais recentes
  waiting: Ainda sem resposta
  sending: Enviando
  unreachable: Inacessível
  busy: Pede para esperar
  clock: Diz que o relógio está errado
  refused: Não aceita os dados

webdav:
  title: Sua pasta WebDAV
  intro: Uma pasta no seu Nextcloud, NAS ou servidor WebDAV leva tudo, até o histórico completo, entre Chrome, Edge e Firefox. Conecte-a uma vez em cada um.
  address: Endereço da pasta ou do Nextcloud
  user: Usuário
  password: Senha de aplicativo
  passwordStays: A senha fica guardada só neste navegador.
  copies: Se você apagar o histórico, ele também sai da sua pasta WebDAV. Mas um servidor como o Nextcloud guarda cópias na lixeira e em versões antigas dos arquivos, até você excluí-las lá.
  connect: Conectar
  working: Contatando o servidor…
  syncNow: Sincronizar agora
  disconnect: Desconectar
  allow: Permitir acesso
  open: Abrir o endereço
  reached: 'Último contato: {time}'
  retry: 'Próxima tentativa: {time}'

webdavProblem:
  address: Isso não é um endereço web. Deve ser como https://cloud.example.com.
  insecure: Use um endereço https. Com http, outros poderiam ler sua senha.
  loginInAddress: O usuário e a senha vão nos campos próprios, não no endereço.
  userName: O usuário não pode conter dois-pontos.
  permission: A permissão do navegador para este servidor foi negada ou retirada. Conceda-a para sincronizar.
  password: O usuário ou a senha estão errados. Não haverá novas tentativas até você digitá-los de novo.
  loginKind: O servidor não aceita este tipo de login (autenticação Basic). Use uma senha de aplicativo ou ative esse login no servidor.
  unreadable: O servidor lista os arquivos da pasta, mas não deixa este usuário ler todos. Permita downloads nele.
  shares: Não dá para salvar nada neste endereço, que só lista pastas. Acrescente o nome de uma em que você possa gravar.
  payment: O provedor pede pagamento. Confira se o seu plano inclui WebDAV e não venceu.
  downloadRedirect: O servidor envia os downloads para outro host, que este navegador não consegue ler. Configure-o para entregar ele mesmo os arquivos (costuma se chamar proxy).
  forbidden: O servidor nega o acesso à pasta. Confira o endereço e as permissões.
  notWebdav: É uma página web, não uma pasta WebDAV. Procure o endereço WebDAV nas configurações do servidor.
  redirect: O servidor redireciona para outro endereço. Conecte com ele, se for confiável.
  certificateOrAway: Ou o certificado não é confiável ou o servidor está inacessível. Abra o endereço e o navegador dirá o motivo.
  unreachable: O servidor está inacessível. Confira a rede e o endereço.
  timeout: O servidor demorou demais para responder. Tente mais tarde.
  readOnly: A pasta é somente leitura. Permita a gravação ou escolha outra.
  full: O servidor está cheio. Libere espaço.
  uploadLimit: O servidor recusa um arquivo pelo tamanho. Aumente o limite de envio.
  hugeReply: A resposta do servidor é grande demais. Escolha outra pasta.
  busy: O servidor está ocupado e pede para esperar. Tente mais tarde.
  serverError: O servidor informa um erro. Tente mais tarde.
  notKept: O servidor não manteve um arquivo como foi gravado. Verifique-o ou escolha outra pasta.

backup:
  exportText: Um backup leva seus resultados, partidas e configurações para outro navegador. Desinstalar apaga suas partidas aqui e, no Chrome, em todos os computadores sincronizados. Antes, salve um backup, ou ative a sincronização e guarde o código dela.
  saveFile: Salvar arquivo
  copyCode: Copiar código
  code: Código de backup
  field: Cole um código de backup
  check: Verificar código
  chooseFile: Escolher arquivo
  previewTitle: 'Este backup vai adicionar:'
  nothingNew: Tudo o que há neste backup já está aqui.
  addPlayed: Partidas jogadas
  addWon: Partidas vencidas
  addDailies: Desafios resolvidos
  addGames: Partidas em andamento
  addSettings: Configurações
  addHistory: Partidas com suas jogadas
  addLinks: Links
  addPuzzles: Problemas
  asks: Já há uma partida em andamento aqui. A mesa perguntará qual manter.
  partial: Outro backup neste texto não pôde ser lido e fica de fora.
  resetHistory: Apagar também o histórico de partidas e suas jogadas
  import: Importar
  checking: Verificando o backup…
  importing: Importando o backup…
  imported: Backup importado.
  empty: Não há nada para importar. Cole um código ou escolha um arquivo.
  tooLarge: Isso é grande demais para ser um backup. O limite é de {size}.
  truncated: Esse backup está incompleto. Copie-o inteiro e tente de novo.
  damaged: Esse backup está corrompido e não pode ser lido.
  foreign: Isso não é um backup do Eight Off.
  newer: Esse backup é de uma versão mais recente. Atualize a extensão primeiro.
  failed: O armazenamento do navegador falhou, e nada foi alterado.
  reset: Zerar estatísticas
  resetTitle: Zerar todas as estatísticas?
  resetText: Resultados, séries, escada e desafios resolvidos voltam a zero, inclusive nos dispositivos sincronizados. Um backup pode recuperá-los.
  resetBackup: Salvar um backup antes
  resetConfirm: Zerar
  resetDone: Estatísticas zeradas.
  pageTitle: Backup e restauração
  pageText: Para restaurar, pressione “Escolher arquivo” e selecione seu backup. Você vê o que ele adiciona antes de qualquer mudança.
  saving: Seu backup foi para os downloads do navegador. Se ele perguntar onde salvar, responda antes de fechar esta guia.
  importedAsks: 'Backup importado. Há duas partidas na mesa: escolha lá qual manter.'
  eraseDone: As estatísticas foram zeradas e o histórico foi apagado.
  addLadder: Partidas na escada

popup:
  continue: Continuar
  progress: '{count, plural, one {# jogada} many {# de jogadas} other {# jogadas}} · {time}'
  untouched: Tudo pronto para jogar
  finished: Vitória
  practice: Treino
  choice: Duas partidas aguardam sua escolha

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
  clay: Argila
  slate: Ardósia
  speed: Animação
  'off': Não
  slow: Lenta
  normal: Normal
  fast: Rápida
  fourColour: Baralho de quatro cores
  leftHanded: Layout para canhotos
  ease: Visão e mãos
  largePrint: Letras grandes
  clickToPlace: Um clique pega a carta, outro a coloca
  play: Jogo
  autoplay: Subir as cartas automaticamente
  hideTimer: Ocultar o cronômetro
  sounds: Sons suaves
  liveVerdict: Mostrar se ainda dá para vencer
  shortcuts: Atalhos de uma tecla
  badge: Mostrar a série de vitórias no ícone
  cover: Cobrir as novas guias
  coverFooter: A barra na parte de baixo da nova guia do Chrome mostra o nome do jogo, mesmo coberto. Para ocultá-la, clique nela com o botão direito.
  newTab: Nova guia
  opensWith: Uma nova guia mostra
  game: Minha partida
  daily: O desafio de hoje
  puzzle: Um problema
  start: Relógio e links
  clock: Relógio
  auto: Automático
  hours12: 12 horas
  hours24: 24 horas
  links: Links, favoritos e pesquisa
  look: Aparência
  streaks: Séries
  data: Guarde suas partidas

photo:
  title: Sua foto
  choose: Escolher uma foto
  change: Trocar
  working: Preparando…
  remove: Remover
  onTable: Também atrás das cartas
  help: Aparece atrás do relógio e fica só neste dispositivo. Até {megabytes, number} MB e {megapixels, plural, one {# megapixel} many {# de megapixels} other {# megapixels}}.

photoProblem:
  empty: Esse arquivo está vazio.
  tooManyBytes: Esse arquivo é grande demais. O limite é de {megabytes, number} MB.
  tooManyPixels: Essa imagem é grande demais. O limite é de {megapixels, plural, one {# megapixel} many {# de megapixels} other {# megapixels}}.
  notPicture: Esse arquivo não é uma imagem que o navegador consiga ler. Escolha um JPEG, PNG, WebP ou AVIF.
  heic: Essa foto está no formato HEIC, que o navegador não lê. Salve-a antes como JPEG.
  damaged: O navegador não conseguiu ler essa imagem. O arquivo pode estar danificado ou incompleto.
  notSaved: O navegador não conseguiu guardar a foto. O disco pode estar cheio.

stall:
  text: Esta partida está parada há alguns dias.
  ask: Ainda tem solução?

links:
  title: Links
  andSearch: Links e pesquisa
  addYours: Adicione seus links
  edit: Editar links
  more: Mais links
  all: Ver todos
  none: Deixe a um clique os sites que você abre todo dia.
  address: Endereço
  name: Nome (opcional)
  add: Adicionar
  save: Salvar
  undo: Desfazer
  change: Editar {name}
  remove: Remover {name}
  move: Mover {name}
  moveHelp: Para reordenar, arraste uma alça ou use as setas sobre ela.
  added: Link {name} adicionado.
  addedSeveral: 'Links adicionados: {total, number}.'
  saved: Link {name} salvo.
  removed: Link {name} removido.
  moved: '{name} agora está na posição {place} de {total}.'
  options: Nas novas guias
  showLinks: Mostrar os links
  topSites: Mais visitados
  showTopSites: Sites mais visitados
  showIcons: Ícones de sites do navegador
  showSearch: Caixa de pesquisa
  symbol: Letras ou emoji
  dropHelp: Você também pode colar uma lista de endereços ou soltar um link na página.
  leftOut: 'Não adicionados: {total, number}.'
  offerIcons: Mostrar o ícone de cada site? O navegador já tem os dos sites que você visita, então nada é baixado.
  useIcons: Mostrar ícones
  keepLetters: Manter as letras
  privacy: Seus links são sincronizados. Os favoritos, os sites mais visitados e os ícones ficam neste navegador, que pede sua permissão antes.
  denied: O navegador não deu a permissão.
  hide: Ocultar {name}
  unhide: Mostrar de novo os sites ocultos
  search: Pesquisar
  browserTab: Nova guia do navegador

linkRefusal:
  empty: Digite um endereço, como example.com.
  scheme: Só endereços http e https podem ser links.
  malformed: Isso não é um endereço da web, como example.com ou https://example.com/pagina.
  noEnding: Falta a terminação do endereço, como em example.com. Para um computador da sua própria rede, comece com http://.
  several: Digite aqui um só endereço. Para adicionar vários, use o formulário no topo.
  password: Tire o usuário e a senha do endereço, pois os links são sincronizados e entram nos backups.
  tooLong: Um endereço pode ter no máximo {length, plural, one {# caractere} many {# de caracteres} other {# caracteres}}.
  duplicate: Você já tem um link para esse endereço.
  tooMany: '{total, plural, one {Cabe # link} many {Cabem # de links} other {Cabem # links}}. Remova um primeiro.'
  noRoom: Juntos, seus endereços ficariam longos demais para sincronizar. Encurte ou remova um longo.
  symbol: Em um ícone cabem duas letras ou um emoji.
  longList: Esse texto é longo demais. Uma lista pode ter no máximo {length, plural, one {# caractere} many {# de caracteres} other {# caracteres}}.

bookmarks:
  title: Favoritos
  bar: Barra de favoritos
  choose: Pasta a mostrar
  more: Mais
  unnamed: Pasta sem nome
  leave: Sair de {name}
  empty: Não há páginas da web nesta pasta.
  gone: A pasta escolhida não existe mais, então aparece a barra de favoritos.
  leftOut: 'Os favoritos são apenas lidos, nunca alterados. Só aparecem páginas da web: nada de bookmarklets, arquivos ou páginas do navegador.'

keys:
  title: Teclas
  cards: Cartas
  game: Jogo
  arrows: Percorrer as cartas
  enter: Jogar a carta
  space: Pegar ou soltar uma carta
  escape: Devolver a carta
  columns: Jogar de uma coluna ou soltar nela
  cells: Jogar de uma célula ou soltar nela
  toCell: Levar a carta para uma célula
  needed: Mostrar as próximas cartas das fundações
  cover: Cobrir ou descobrir todas as novas guias
  list: Listar as teclas
  nameEnter: Enter
  nameSpace: Espaço
  nameEscape: Esc
  nameShift: Shift
  nameControl: Ctrl
  layout: As teclas numéricas funcionam pela posição, seja qual for o layout do teclado.

guide:
  dealTitle: A distribuição
  dealText: As 52 cartas ficam viradas para cima. São oito colunas de seis, e as quatro restantes ocupam quatro das oito células. Nada fica escondido, então quase todo jogo pode ser vencido com planejamento.
  goalTitle: O objetivo
  goalText: Monte as quatro fundações por naipe, do ás ao rei. Jogadas para uma fundação não contam. Qualquer outra vale uma, e o par é o mínimo necessário para vencer o jogo.
  buildTitle: Em ordem decrescente, por naipe
  buildText: Uma carta só vai sobre a imediatamente superior do mesmo naipe.
  cellTitle: Células e colunas vazias
  cellText: Cada célula guarda uma carta qualquer. Uma coluna vazia só aceita um rei, sozinho ou com sua sequência.
  runTitle: Mover uma sequência
  runText: Uma sequência se move de uma vez se tiver no máximo uma carta a mais que o número de células livres. Com duas células livres, dá para mover três cartas. Colunas vazias não ajudam.
  freecellTitle: Se você conhece FreeCell
  freecellText: São oito células em vez de quatro, mas metade começa ocupada. As cartas se empilham por naipe, sem alternar cores, e só reis ocupam colunas vazias.
  strategyTitle: Estratégia
  strategyAces: Vá atrás dos ases. Comece pelas colunas em que as cartas baixas estão menos enterradas.
  strategyRuns: Forme sequências. Uma carta colocada sobre o próprio naipe não precisa de célula.
  strategyCells: Mantenha células livres. Antes de ocupar uma, saiba como a carta vai sair dela.
  strategyColumns: Não corra atrás de colunas vazias. Sem um rei para mover, elas não valem nada.
