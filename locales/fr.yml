language:
  name: Français
  direction: ltr
  digits: latn
  serves: []
  folders: [fr]
  truthWords: [vrai, faux]

extension:
  name: Eight Off – Nouvel onglet
  description: Le solitaire Eight Off dans chaque nouvel onglet, avec un défi du jour, des indices gagnants et des séries qui vous suivent.

listing:
  purpose: 'Page Nouvel onglet : le solitaire Eight Off, avec vos propres liens à côté.'
  description: |
    Ouvrez un onglet : votre partie d’Eight Off est là, telle que vous l’avez laissée, avec vos liens à côté. Jouez un coup ou deux, puis reprenez votre journée.

    Eight Off est le cousin de FreeCell : toutes les cartes sont visibles, il y a huit cellules et les colonnes se construisent par famille. Une leçon de deux minutes vous l’apprend.

    - Chaque donne aléatoire peut être gagnée, et le défi du jour a sa propre série.
    - Analysez toute partie terminée : voyez ce que chaque coup a coûté, et réessayez à partir de là.
    - De courts problèmes, des indices qui donnent leur raison et l’historique de toutes vos parties.
    - Pour plus d’enjeu, une échelle avec de moins en moins de cellules, et des marathons de problèmes de plus en plus durs.
    - Vos favoris et votre propre photo, de gros caractères et trente langues.
    - Une touche transforme la page en une simple page d’accueil, avec l’heure et vos liens.
    - Votre progression vous suit par la synchronisation du navigateur et, entre Chrome et Firefox, par un code ou votre propre dossier WebDAV.

    Sans publicité, sans compte, sans pistage. Fonctionne hors ligne.

glossary:
  # Card terms checked against Aisleriot, KPatience and Simple Solitaire Collection.
  solitaire: solitaire
  deal: donne
  game: partie
  move: coup
  suit: famille
  column: colonne
  cell: cellule
  foundation: fondation
  run: suite
  par: par
  daily: défi du jour
  streak: série
  hint: indice
  review: analyse
  puzzle: problème
  ladder: échelle
  rung: échelon

page:
  title: Eight Off
  blankTitle: Nouvel onglet
  uncover: Retour
  close: Fermer
  cancel: Annuler
  dismiss: Ignorer
  copied: Copié
  copyFailed: Copie impossible
  play: Jouer à Eight Off

rank:
  ace: '{form, select, the {l’as} other {As}}'
  two: '{form, select, the {le deux} other {Deux}}'
  three: '{form, select, the {le trois} other {Trois}}'
  four: '{form, select, the {le quatre} other {Quatre}}'
  five: '{form, select, the {le cinq} other {Cinq}}'
  six: '{form, select, the {le six} other {Six}}'
  seven: '{form, select, the {le sept} other {Sept}}'
  eight: '{form, select, the {le huit} other {Huit}}'
  nine: '{form, select, the {le neuf} other {Neuf}}'
  ten: '{form, select, the {le dix} other {Dix}}'
  jack: '{form, select, the {le valet} other {Valet}}'
  queen: '{form, select, the {la dame} other {Dame}}'
  king: '{form, select, the {le roi} other {Roi}}'

suit:
  clubs: trèfle
  diamonds: carreau
  hearts: cœur
  spades: pique

board:
  label: Table de jeu Eight Off
  keysHelp: Les flèches parcourent les cartes, Entrée en joue une et Espace en prend une.
  keysList: Le point d’interrogation affiche toutes les touches.
  card: '{rank} de {suit}'
  column: colonne {number}
  cell: cellule {number}
  foundation: fondation de {suit}
  cardAt: '{card}, {pile}'
  cardUnder: '{card}, {pile}, sous {count, plural, one {# carte} many {# de cartes} other {# cartes}}'
  emptyPile: '{pile}, vide'

say:
  move: '{card} vers la {pile}.'
  autoplay: '{count, plural, one {# autre carte a rejoint sa fondation} many {# d’autres cartes ont rejoint les fondations} other {# autres cartes ont rejoint les fondations}}.'
  undo: Coup annulé.
  redo: Coup rétabli.
  restart: Retour au début de la donne.
  deal: La donne {deal} est sur la table.
  pickedUp: '{card} en main. Choisissez une pile, puis appuyez sur Espace.'
  chosen: '{card} en main. Choisissez sa place.'
  putBack: Carte remise en place.
  needed: 'Il faut maintenant : {cards}.'
  won: Vous avez gagné en {count, plural, one {# coup} many {# de coups} other {# coups}}.

refusal:
  onFoundation: Une carte reste sur sa fondation, sauf si vous annulez le coup.
  buried: Cette carte est couverte. Seule une suite de même famille se déplace d’un bloc.
  samePile: La carte y est déjà.
  cellTaken: Une cellule ne reçoit qu’une carte.
  oneCardOnly: On n’y pose qu’une carte à la fois.
  kingOnly: Une colonne vide n’accepte qu’un roi, seul ou avec sa suite.
  wrongSuit: Cette fondation est celle d’une autre famille.
  aceOnTop: Rien ne se pose sur un as.
  cellsFull: Cette carte ne va nulle part, et toutes les cellules sont prises.
  nowhere: Aucune place pour l’instant.
  foundationNeeds: Cette fondation attend {card_the}.
  columnNeeds: 'Les colonnes descendent par famille : celle-ci n’accepte que {card_the}.'
  tooLong: Pour déplacer {cards, plural, one {# carte} many {# de cartes} other {# cartes}}, il faut {count, plural, one {# cellule libre} many {# de cellules libres} other {# cellules libres}} ; vous en avez {empty, number}.

notice:
  stuck: Plus aucun coup possible.
  stale: La partie a avancé ailleurs, votre dernier coup n’a donc pas été joué. Voici la position actuelle.
  hint: 'Indice : {card} vers la {pile}. {reason} Réappuyez sur Indice pour jouer ce coup.'
  lost: Cette position est sans solution.
  noHint: Le solveur n’a pas de réponse pour cette position.
  rewound: 'Le coup {number} a fait perdre la partie : {card} vers la {pile}. D’ici, elle peut encore être gagnée.'
  unwinnableDeal: Cette donne est sans solution. La quitter n’est pas une défaite.
  practice: 'Entraînement : cette partie rejouée ne compte ni dans le total ni dans la série.'
  gaveUp: Nouvelle donne. Voir ce qui a coincé dans la précédente ?
  restarted: Retour au début. « Rétablir » ramène vos coups.
  alreadyWon: Votre victoire est acquise. Tout nouveau coup est un entraînement.
  makingPuzzle: Préparation du problème…
  winnable: Cette partie peut encore être gagnée.
  unfinishedDaily: Vous n’avez pas terminé ce défi. « Défi du jour » ouvre celui d’aujourd’hui.
  confirmCell: Carte prise. Choisissez une cellule vide, ou de nouveau la carte pour la reposer.
  confirmLast: Il ne resterait plus aucun coup. Pour le jouer quand même, choisissez l’emplacement marqué.
  noDeal: La donne n’a pas pu être préparée. Réessayez.
  badDate: La date de ce lien n’est pas valide.

verdict:
  winnable: Gagnable
  unwinnable: Sans solution
  unknown: Incertain

problem:
  failed: Le navigateur n’a pas pu enregistrer votre dernière modification. La partie continue, avec un nouvel essai au prochain coup.
  corrupt: La partie enregistrée est illisible. Elle a été mise de côté, et voici une nouvelle donne. S’il en existe une copie synchronisée, la partie reviendra.
  newer: Une version plus récente de l’extension a enregistré des données ici. Elles restent intactes, et vos modifications ne seront donc pas enregistrées avant la mise à jour.

tip:
  focus: Échap ou un clic sur la table quitte la barre d’adresse et active les touches (liste : ?).
  needed: Un clic sur une fondation montre sa prochaine carte. Besoin d’aide ? Essayez Indice.
  next: Suivant
  done: Compris
  goal: Montez toutes les cartes sur les quatre fondations, de l’as au roi. Cliquez sur une carte ou glissez-la.
  lesson: Leçon de 2 minutes

action:
  toolbar: Commandes du jeu
  undo: Annuler
  redo: Rétablir
  hint: Indice
  restart: Rejouer
  newGame: Nouvelle partie
  daily: Défi du jour
  statistics: Statistiques
  guide: Règles du jeu
  settings: Paramètres
  finish: Terminer
  rewind: Revenir avant l’impasse
  withKey: '{action} ({key})'
  puzzle: Problème
  review: Analyse

figure:
  moves: Coups
  par: Par
  bestFound: Min. connu
  time: Temps
  streak: Série

level:
  any: Tous
  easy: Facile
  medium: Moyen
  hard: Difficile

deal:
  number: Donne {deal}
  daily: Défi du {date}
  title: Choisir une donne
  current: Sur la table
  copy: Copier le numéro
  field: Numéro ou nom de la donne
  fieldHelp: Tout texte désigne une donne, la même pour tout le monde.
  play: Jouer
  level: Niveau des donnes au hasard
  random: Donne au hasard
  empty: Saisissez un numéro de donne ou un nom.
  range: Un numéro de donne est un entier de 1 à {max, number}.
  tooLong: Un nom de donne compte au plus {max, plural, one {# caractère} many {# de caractères} other {# caractères}}.
  readsName: Ce texte est lu comme un nom, pas comme un numéro. Un nom désigne la même donne pour tous.

leave:
  title: Quitter cette partie ?
  unseen: Il s’agit de votre propre partie ({deal}), pas de celle qui est affichée.
  loss: Elle comptera comme une défaite.
  streak: Elle comptera comme une défaite et mettra fin à votre série de {count, plural, one {# victoire} many {# de victoires} other {# victoires}}.
  unwinnable: Cette donne est sans solution, la quitter n’est donc pas une défaite.
  daily: Vous n’avez pas terminé le défi du {date}. Ouvrir une autre date effacera les coups joués.
  restartTitle: Recommencer cette donne ?
  restart: Vous la jouez déjà. Recommencer n’est pas une défaite, et vous pourrez rétablir vos coups.
  stay: Continuer
  confirm: Quitter

offer:
  regular: Vous avez aussi joué sur un autre appareil. Quelle partie voulez-vous garder ?
  daily: Vous avez aussi joué le défi du jour sur un autre appareil. Quelle partie voulez-vous garder ?
  mine: Garder celle-ci
  theirs: Prendre l’autre
  summary: '{deal}, {count, plural, one {# coup} many {# de coups} other {# coups}}'

win:
  title: Gagné !
  titleAtPar: Une partie parfaite
  titleDaily: Défi du jour réussi
  atPar: Impossible de faire plus court.
  overPar: '{count, plural, one {# coup} many {# de coups} other {# coups}} au-dessus du par.'
  overBest: '{count, plural, one {# coup} many {# de coups} other {# coups}} de plus que la meilleure solution trouvée.'
  atBest: Le solveur n’a pas trouvé plus court.
  helped: Victoire avec aide, donc pas de record.
  late: Réussi en retard, ce défi ne compte pas pour la série.
  replay: Rejouer la donne
  watch: Voir la solution
  copy: Copier le résultat
  today: Défi du jour
  back: Revenir à ma partie
  result: 'Eight Off, défi du {date} : {moves} en {time}'
  resultMoves: '{count, plural, one {# coup} many {# de coups} other {# coups}}'
  resultPar: '{moves} (par : {par})'
  resultBest: '{moves} (minimum connu : {par})'
  titlePractice: Gagnée à l’entraînement
  reopened: 'Les statistiques ont été effacées : cette date est à refaire, et la rejouer compte.'
  pin: 'Épinglez Eight Off dans le menu des extensions du navigateur : vos séries seront à un clic.'

aid:
  used: Partie jouée avec {aids}.
  result: '{result}, avec {aids}'
  column: Jouée avec
  none: rien
  hint: aide
  undo: annulations
  verdict: l’indication « Gagnable »

honour:
  first: Votre première victoire
  time: Nouveau record de temps
  moves: Nouveau record de coups
  longest: Nouveau record de série
  wins: '{count, plural, one {# victoire} many {# de victoires} other {# victoires}} de suite'
  days: '{count, number} défis de suite'

watch:
  label: La solution du par
  progress: Coup {number} sur {total}
  previous: Coup précédent
  next: Coup suivant
  play: Lecture
  pause: Pause
  stop: Arrêter la lecture

explain:
  par: Le par est le minimum de coups pour gagner. Les coups vers une fondation sont gratuits.
  cell: Une carte au choix
  needed: Requise
  marked: Les fondations attendent les cartes marquées.

side:
  cell: Cellule
  again: Réessayer

lesson:
  title: Leçon
  start: Suivre la leçon de deux minutes
  step: Étape {number} sur {total}
  skip: Passer la leçon
  keys: 'Au clavier : les flèches choisissent une carte, Entrée la joue.'
  stray: C’est permis, mais suivez la flèche pour l’instant.
  foundationTitle: Fondations
  foundationText: Vous gagnez quand toutes les cartes sont sur les quatre fondations. Chacune reçoit une famille, de l’as au roi.
  foundationTask: Cliquez sur l’as de pique, ou faites-le glisser sur sa fondation.
  pickTask: Cliquez sur l’as de pique, puis sur sa fondation.
  cellTitle: Cellules
  cellText: Chacune des huit cellules reçoit une carte, n’importe laquelle. Elles servent à dégager celles qu’il vous faut.
  cellTask: Le neuf de cœur couvre un as. Placez-le dans une cellule.
  buildTitle: Descendre par famille
  buildText: 'Une carte ne va que sur la carte juste supérieure de sa famille : cœur sur cœur. Cela épargne une cellule.'
  buildTask: Posez le sept de cœur sur le huit de cœur.
  kingTitle: Rois
  kingText: Les cartes libérées sont montées, et une colonne est vide. Seul un roi peut l’occuper.
  kingTask: Placez le roi de pique dans la colonne vide.
  runTitle: Suites
  runText: 'Les cartes qui se suivent dans une famille bougent en un coup : une par cellule libre, plus une.'
  runTask: Posez la dame de pique sur le roi. Le valet et le dix suivent.
  parTitle: Le par
  parText: Le par est le minimum de coups pour gagner. Monter une carte est gratuit, et Annuler et Indice sont toujours là.
  parTask: 'À vous : dégagez les 3 et gagnez en deux coups.'
  doneTitle: Vous savez jouer
  doneText: Ce sont toutes les règles. Votre donne vous attend, et chaque nouvel onglet reprend où vous en étiez.
  play: Jouer

review:
  working: Examen des coups
  overPar: '{count, plural, one {# coup} many {# de coups} other {# coups}} au-dessus du par'
  lostAt: Perdue au coup {number}
  winnable: Elle était encore gagnable
  unwinnable: Cette donne est sans solution
  unfinished: L’analyse n’a pas abouti
  moves: Les coups de la partie
  graph: Coups de trop
  move: Coup {number}
  end: Fin
  best: Un coup optimal
  wasted: '{count, plural, one {# coup} many {# de coups} other {# coups}} de trop'
  lost: Perd la partie
  afterLoss: Déjà perdue
  unknown: Pas encore évalué
  unproven: '{verdict} (non prouvé)'
  played: Votre coup
  better: Mieux
  wayOn: Pour continuer
  watch: Voir la meilleure solution d’ici
  nextMistake: Erreur suivante
  retry: Rejouer d’ici
  back: Retour à l’analyse
  resume: Reprendre l’essai

takeaway:
  title: À retenir
  foundation: Le coup {number} a déplacé {card_the}, qui pouvait monter sur sa fondation.
  idle: Le coup {number} n’a fait que décaler {card_the}, sans rien ouvrir.
  missedBuild: Le coup {number} a mis {card_the} en cellule alors qu’une carte pouvait s’empiler.
  emptyColumn: Le coup {number} a vidé une colonne sans roi prêt à la prendre.
  lastCell: Le coup {number} a mis {card_the} dans la dernière cellule libre.
  buried: Au coup {number}, {card_the} a bloqué {needed_the}, que sa fondation attendait.
  cell: Le coup {number} a mis {card_the} dans une cellule.
  build: Le coup {number} a posé {card_the} sur une autre carte.
  king: Le coup {number} a mis {card_the} dans une colonne vide.
  wasted: Cela a coûté {count, plural, one {# coup} many {# de coups} other {# coups}} ; mieux valait jouer {card_the} vers la {pile}.
  lost: Cela a fait perdre la partie ; avec {card_the} vers la {pile}, elle restait gagnable.
  onCourse: Aucun de ces coups n’était de trop, et {count, plural, one {# coup de plus gagnait} many {# de coups de plus gagnaient} other {# coups de plus gagnaient}}.
  flawless: 'Aucun de ces coups n’était de trop : il n’existe pas de victoire plus courte.'
  unwinnable: Aucun coup n’est en cause, car cette donne est sans solution.
  unproven: Aucune erreur n’a pu être prouvée parmi ces coups.

retry:
  title: Nouvel essai au coup {number}
  free: Rien n’est compté, et votre partie vous attend.
  wonAtPar: Gagnée au par
  before: Dans la partie, il vous a fallu {count, plural, one {# coup} many {# de coups} other {# coups}} d’ici.
  saved: C’est {count, plural, one {# coup} many {# de coups} other {# coups}} de moins que dans la partie.
  rescued: Vous avez gagné une partie qui vous avait échappé.

puzzle:
  number: Problème {number}
  winIn: Gagnez en {count, plural, one {# coup} many {# de coups} other {# coups}}
  free: Les coups vers une fondation sont gratuits.
  right: Juste. Encore {count, plural, one {# coup} many {# de coups} other {# coups}}.
  wasted: 'Pas celui-là : il faut {count, plural, one {# coup} many {# de coups} other {# coups}} de plus.'
  lost: 'Pas celui-là : il fait perdre la partie.'
  takeBack: Reprendre le coup
  solved: Résolu
  count: Résolus
  next: Problème suivant
  own: Tirés de vos parties ({count, number})
  ownTitle: Votre donne {deal}, coup {number}
  ownTask: Trouvez le meilleur coup
  ownText: Ici, vous aviez fait une erreur. Un coup suffit.
  helped: Résolu avec un indice, donc il ne compte pas.
  later: Il reviendra plus tard, pour un nouveau premier essai.

run:
  rules: Chaque problème est plus dur que le précédent. Ni indice ni annulation, et trois erreurs terminent le marathon.
  missed: Manqué
  wrong: Après ce coup, l’objectif était hors d’atteinte.
  over: Le marathon est terminé
  record: C’est votre meilleur marathon.
  solved: Résolus
  misses: Erreurs
  best: Record
  hardness: Difficulté
  answer: Voir la solution
  again: Nouveau marathon

ladder:
  title: Échelle
  rung: Échelon
  onRung: Échelon {number}
  game: Échelle, échelon {number}
  cells: '{count, plural, one {# cellule} many {# de cellules} other {# cellules}}'
  rules: Ni annulation ni indice. Chaque donne peut être gagnée, et une défaite fait descendre d’un échelon.
  toClimb: Encore {count, plural, one {# victoire} many {# de victoires de suite} other {# victoires de suite}} pour monter d’un échelon.
  top: C’est le dernier échelon. La série de victoires continue de compter.
  won: Gagné. {onward}
  climbed: Vous montez à l’échelon {number}, avec une cellule de moins.
  lost: Perdu. Vous êtes à l’échelon {number}. L’analyse montre comment gagner.
  fell: Perdu. Vous descendez à l’échelon {number}. L’analyse montre comment gagner.
  contested: Cette donne a été jouée dans deux navigateurs. Les coups joués en premier comptent, la partie reprend donc ici.
  run: Victoires de suite
  bestRun: Record
  giveUp: Abandonner
  giveUpTitle: Abandonner cette partie ?
  giveUpText: Elle comptera comme une défaite, et vous descendrez à l’échelon {number}.
  next: Donne suivante

modes:
  title: Autres façons de jouer
  ladderText: Moins de cellules, sans annuler
  run: Marathon de problèmes
  runText: Jusqu’à trois erreurs

share:
  action: Partager
  hint: Copie votre score et un défi, sans rien dévoiler
  result: 'Eight Off : {moves} en {time}'
  challenge: Ferez-vous mieux que {count, plural, one {# coup} many {# de coups} other {# coups}} ?
  toBeat: 'À battre : {count, plural, one {# coup} many {# de coups} other {# coups}}'
  beaten: Vous avez fait mieux que {count, plural, one {# coup} many {# de coups} other {# coups}}.
  matched: 'Égalité : {count, plural, one {# coup} many {# de coups} other {# coups}}.'
  best: 'Votre record sur cette donne : {count, plural, one {# coup} many {# de coups} other {# coups}}'
  neverWon: Vous avez déjà joué cette donne, sans la gagner.
  challengeAtPar: Égalerez-vous {count, plural, one {# coup} many {# de coups} other {# coups}} ?
  toMatch: 'À égaler : {count, plural, one {# coup} many {# de coups} other {# coups}}'
  helped: Score de {count, plural, one {# coup} many {# de coups} other {# coups}} atteint avec aide, donc il ne compte pas.

history:
  title: Historique
  open: Historique et tendances
  games: Parties
  count: '{count, plural, one {# partie} many {# de parties} other {# parties}}'
  reading: Lecture des parties plus anciennes…
  date: Date
  deal: Donne
  name: Nom
  level: Niveau
  result: Résultat
  overPar: Écart au par
  seconds: Secondes
  actions: Actions
  all: Toutes
  kind: Type de partie
  regular: Classiques
  review: Analyser
  replay: Rejouer
  noMoves: Coups non conservés
  noMatch: Aucune partie ne correspond à ces filtres.
  notKept: Cette partie ne figure pas dans l’historique de ce navigateur.
  unreadable: Certaines parties sont illisibles et n’apparaissent pas.
  export: Exporter en CSV
  separator: Séparateur
  comma: avec virgules
  semicolon: avec points-virgules
  separatorHelp: Si votre tableur affiche tout dans une seule colonne, choisissez l’autre option.
  trends: Tendances
  overall: Ensemble
  byLevel: Par niveau
  table: Tableau
  hour: Par heure
  day: Par jour
  week: Par semaine
  month: Par mois
  year: Par année
  winRateNote: Parties classiques
  overParNote: Victoires classiques sans aide
  trend: '{series} : de {first} ({from}) à {last} ({to}).'
  noTrend: Aucune partie de ce type pour l’instant.
  emptyText: Chaque partie gagnée ou abandonnée figurera ici, prête à être analysée.

mistakes:
  title: Erreurs les plus coûteuses
  reviewed: 'Dernières parties analysées : {count, number}'
  lost: '{count, plural, one {# partie perdue} many {# de parties perdues} other {# parties perdues}}'
  puzzles: Problèmes ({count, number})
  later: D’autres plus tard
  foundation: Une montée manquée
  idle: Un coup qui n’ouvre rien
  missedBuild: Une cellule au lieu d’empiler
  emptyColumn: Une colonne vidée sans roi
  lastCell: La dernière cellule remplie
  buried: Une carte attendue recouverte
  cell: La mauvaise carte en cellule
  build: Un mauvais empilement
  king: Un mauvais coup de roi

reason:
  foundation: Monter une carte est gratuit et sans risque.
  free: Cela libère {card_the}, qui monte aussitôt.
  dig: Cela dégage {card_the}, qui monte dans {moves, plural, one {# coup} many {# de coups} other {# coups}}.
  landing: Cela permet de poser {card_the} sur {onto_the} dans {moves, plural, one {# coup} many {# de coups} other {# coups}}.
  column: Cela vide une colonne pour {card_the} en {moves, plural, one {# coup} many {# de coups} other {# coups}}.
  cell: Cela libère une cellule pour atteindre {card_the}, qui monte dans {moves, plural, one {# coup} many {# de coups} other {# coups}}.
  win: Cela gagne en {count, plural, one {# coup} many {# de coups} other {# coups}}.

stats:
  played: Parties
  won: Victoires
  winRate: Réussite
  streak: Série en cours
  bestStreak: Meilleure série
  bestTime: Meilleur temps
  averageTime: Temps moyen
  fewestMoves: Coups min.
  winsAtPar: Victoires au par
  overPar: Écart moyen au par
  dailyStreak: Série de défis
  bestDailyStreak: Record de défis
  recentSummary: 'Parties récentes. Victoires : {won, number} ; défaites : {lost, number}'
  resultWon: Gagnée
  resultHelped: Avec aide
  resultLost: Perdue
  emptyTitle: Aucune partie terminée
  emptyText: Ouvrez un nouvel onglet et jouez quelques coups. Vos victoires et vos séries s’afficheront ici.
  onlyDailies: Ici comptent les parties classiques. Vos défis sont dans le calendrier.
  unreadable: Le navigateur n’a pas pu lire vos statistiques.
  corrupt: Certains résultats enregistrés sont illisibles. Ils sont conservés, et une sauvegarde ou la synchronisation peut les restaurer.
  newer: Vos résultats ont été enregistrés par une version plus récente de l’extension. Mettez-la à jour pour les voir.
  tabResults: Résultats
  tabDaily: Défis
  tabBackup: Sauvegarde
  whatCounts: Les victoires avec aide comptent dans le temps moyen, pas dans les records ni le par.
  unhelpedStreak: Série sans aide
  bestUnhelpedStreak: Record sans aide

calendar:
  previous: Mois précédent
  next: Mois suivant
  todayDone: Le défi du jour est réussi.
  todayOpen: Le défi du jour vous attend.
  play: Jouer
  solved: Réussi
  late: Réussi en retard
  day: '{date} : {state}'

rest:
  title: Jours de repos
  help: Ils n’interrompent pas la série de défis, et comptent s’ils sont réussis.
  day: Repos
  offer: Avec {days} en jours de repos, votre série de défis revient à {count, number}.
  accept: Rétablir ma série
  decline: Non, merci

sync:
  unavailable: La synchronisation est indisponible dans ce navigateur. Vos parties sont enregistrées ici, et un nouvel essai suivra.
  quota: L’espace de synchronisation du navigateur est plein ou occupé. Vos parties sont enregistrées ici, et un nouvel essai suivra.
  failed: La synchronisation échoue. Vos parties sont enregistrées ici, et un nouvel essai suivra.
  newer: Un autre appareil utilise une version plus récente. Mettez celle-ci à jour pour voir toutes ses parties.

syncPage:
  title: Synchronisation
  browser: La synchronisation du navigateur
  reaches: Activée pour les extensions, elle transmet statistiques, parties, paramètres, liens et historique récent à {browser} sur vos autres ordinateurs.
  reachesNot: Elle n’atteint aucun autre navigateur, et cette page ne voit pas si elle est activée.
  uninstall: La désinstallation efface vos parties ici et, dans Chrome, sur tous les ordinateurs synchronisés. Faites d’abord une sauvegarde, ou activez la synchronisation et conservez son code.
  backup: Faire une sauvegarde
  received: 'Dernière réception : {time}'
  nothingReceived: Rien reçu pour l’instant
  devices: Vos navigateurs
  noDevices: Aucun autre navigateur ne s’est signalé.
  thisOne: Ce navigateur
  played: 'Dernière partie : {time}'
  notPlayed: Pas encore de partie
  rename: Renommer {name}

join:
  title: Ces parties sont-elles les vôtres ?
  games: 'Parties trouvées : {games, number}'
  browsers: 'Depuis : {names}'
  text: Aucune n’est dans ce navigateur. La connexion les fusionne définitivement avec celles d’ici. Si elles sont à quelqu’un d’autre, annulez.
  confirm: Oui, les fusionner

syncCode:
  title: Une même partie dans tous vos navigateurs
  titleOn: La synchronisation par code est activée
  where: Vos parties, liens et paramètres vont sur quelques serveurs publics, chiffrés sur cet appareil pour que personne ne puisse les y lire. Comme tout site web, ces serveurs voient votre adresse réseau.
  first: 1. Dans le premier navigateur, obtenez un code
  make: Synchroniser mes navigateurs
  second: 2. Dans chacun des autres, saisissez ce code
  join: Rejoindre
  next: 'Dans votre autre navigateur, ouvrez cette page et saisissez ce code :'
  copy: Copier le code
  save: Enregistrer dans un fichier
  fileText: Voici votre code de synchronisation pour Eight Off New Tab. Saisissez-le sur la page Synchronisation de n’importe quel navigateur pour y retrouver vos parties.
  holder: 'Gardez-le pour vous : quiconque a le code peut lire et modifier votre progression. Après une nouvelle installation, il vous rend vos parties.'
  show: Afficher le code
  current: 'Serveurs où les dernières données de ce navigateur ont été vérifiées : {count, number} sur {all, number}'
  sending: Envoi en cours. Un long historique part petit à petit, tant que le navigateur est ouvert.
  working: Connexion aux serveurs…
  change: Changer le code
  changeTitle: Changer le code ?
  changeText: Un appareil perdu ne recevra plus rien de nouveau, et il sera demandé aux serveurs d’effacer les anciennes données. Vos parties restent ici. Vos autres navigateurs auront besoin du nouveau code.
  leave: Arrêter la synchronisation
  leaveText: Tout reste dans ce navigateur.
  noArchive: 'Les serveurs sont tenus par des bénévoles et ne sont pas des archives : faites une sauvegarde de temps en temps. Ils reçoivent au moins {games, plural, one {# partie récente} many {les # de parties les plus récentes} other {les # parties les plus récentes}} de votre historique.'
  toWebdav: Utiliser WebDAV
  heard: 'Dernier signe de vie : {time}'

codeProblem:
  noCode: Saisissez le code qu’affiche votre premier navigateur.
  shortCode: C’est trop court. Un code compte 32 lettres et chiffres.
  mistyped: Ce code contient une erreur, ou n’est pas un code de synchronisation. Comparez-le à celui de votre premier navigateur.
  severalCodes: Ce texte contient plusieurs codes. Ne saisissez que celui que vous voulez.
  longText: Ce texte est trop long. Ne saisissez que le code.
  noData: Le code est correct, mais les serveurs n’ont rien pour lui. Ouvrez un onglet dans le navigateur qui l’a créé, patientez un instant et réessayez.
  codeChanged: Ce code a été changé dans un autre navigateur. Saisissez le nouveau qui s’y trouve. Vos parties sont en sécurité ici.
  password: Le code enregistré dans ce navigateur est endommagé. Saisissez-le à nouveau. Vos parties sont en sécurité ici.
  permission: L’autorisation du navigateur d’envoyer ces données a été refusée ou retirée. Accordez-la pour synchroniser.
  clock: L’horloge de cet ordinateur est fausse, et les serveurs refusent ses données. Réglez la date, l’heure et le fuseau horaire, puis réessayez.
  unreachable: Aucun des serveurs n’est joignable. Vous êtes peut-être hors ligne, ou un pare-feu les bloque. Une sauvegarde ou WebDAV peut transférer vos parties.
  refused: Aucun serveur n’accepte les données de ce navigateur pour l’instant. Il réessaiera. Une sauvegarde ou WebDAV peut transférer vos parties.

relayList:
  title: Avancé
  help: Les serveurs (relais Nostr), un par ligne. Vos navigateurs doivent en avoir au moins un en commun.
  save: Enregistrer la liste
  reset: Revenir à la liste standard
  notRelay: « {word} » n’est pas l’adresse d’un relais. Elle doit ressembler à wss://relay.example.com.
  insecureRelay: « {word} » n’a pas de connexion chiffrée. Utilisez une adresse qui commence par wss://.
  manyRelays: La liste accepte {most, plural, one {# serveur} many {# de serveurs} other {# serveurs}} au plus.

relayState:
  current: A les dernières données
  waiting: Pas encore de réponse
  sending: Envoi en cours
  unreachable: Injoignable
  busy: Demande d’attendre
  clock: Signale une horloge fausse
  refused: N’accepte pas les données

webdav:
  title: Votre dossier WebDAV
  intro: Un dossier sur votre Nextcloud, NAS ou serveur WebDAV transmet tout, historique complet compris, entre Chrome, Edge et Firefox. Connectez-le une fois dans chacun.
  address: Adresse du dossier ou du Nextcloud
  user: Identifiant
  password: Mot de passe d’application
  passwordStays: Le mot de passe n’est conservé que dans ce navigateur.
  copies: Si vous effacez votre historique, il quitte aussi votre dossier WebDAV. Mais un serveur comme Nextcloud garde des copies dans sa corbeille et dans les anciennes versions des fichiers, jusqu’à ce que vous les y supprimiez.
  connect: Connecter
  working: Connexion au serveur…
  syncNow: Synchroniser
  disconnect: Déconnecter
  allow: Autoriser l’accès
  open: Ouvrir l’adresse
  reached: 'Dernier contact : {time}'
  retry: 'Prochain essai : {time}'

webdavProblem:
  address: Ce n’est pas une adresse web. Elle doit ressembler à https://cloud.example.com.
  insecure: Utilisez une adresse https. En http, d’autres pourraient lire votre mot de passe.
  loginInAddress: L’identifiant et le mot de passe vont dans leurs champs, pas dans l’adresse.
  userName: Un identifiant ne peut pas contenir de deux-points.
  permission: L’autorisation du navigateur pour ce serveur a été refusée ou retirée. Accordez-la pour synchroniser.
  password: L’identifiant ou le mot de passe est incorrect. Aucun autre essai avant une nouvelle saisie.
  loginKind: Le serveur n’accepte pas ce type de connexion (authentification Basic). Utilisez un mot de passe d’application, ou activez ce type sur le serveur.
  unreadable: Le serveur liste les fichiers du dossier, mais ne laisse pas cet utilisateur les lire tous. Autorisez-y les téléchargements.
  shares: Rien ne peut être enregistré à cette adresse, qui ne fait que lister des dossiers. Ajoutez le nom d’un dossier où vous pouvez écrire.
  payment: Le fournisseur demande un paiement. Vérifiez que votre offre comprend WebDAV et n’a pas expiré.
  downloadRedirect: Le serveur renvoie les téléchargements vers un autre hôte, que ce navigateur ne peut pas lire. Réglez-le pour qu’il fournisse lui-même les fichiers (option souvent appelée proxy).
  forbidden: Le serveur refuse l’accès au dossier. Vérifiez l’adresse et les droits.
  notWebdav: C’est une page web, pas un dossier WebDAV. Cherchez l’adresse WebDAV dans les paramètres du serveur.
  redirect: Le serveur redirige vers une autre adresse. Utilisez celle-ci, si elle est sûre.
  certificateOrAway: 'Soit le certificat n’est pas fiable, soit le serveur est injoignable. Ouvrez l’adresse : le navigateur en dira la raison.'
  unreachable: Le serveur est injoignable. Vérifiez le réseau et l’adresse.
  timeout: Le serveur a mis trop de temps à répondre. Réessayez plus tard.
  readOnly: Le dossier est en lecture seule. Autorisez l’écriture ou choisissez-en un autre.
  full: Le serveur est plein. Libérez de l’espace.
  uploadLimit: Le serveur refuse un fichier trop gros. Augmentez sa limite d’envoi.
  hugeReply: La réponse du serveur est trop grosse. Choisissez un autre dossier.
  busy: Le serveur est occupé et demande d’attendre. Réessayez plus tard.
  serverError: Le serveur signale une erreur. Réessayez plus tard.
  notKept: Le serveur n’a pas conservé un fichier tel quel. Vérifiez-le ou choisissez un autre dossier.

backup:
  exportText: Une sauvegarde transfère vos résultats, parties et paramètres vers un autre navigateur. La désinstallation efface vos parties ici et, dans Chrome, sur tous les ordinateurs synchronisés. Faites d’abord une sauvegarde, ou activez la synchronisation et conservez son code.
  saveFile: Créer un fichier
  copyCode: Copier un code
  code: Code de sauvegarde
  field: Collez un code de sauvegarde
  check: Vérifier le code
  chooseFile: Choisir un fichier
  previewTitle: 'Cette sauvegarde ajoutera :'
  nothingNew: Tout le contenu de cette sauvegarde est déjà ici.
  addPlayed: Parties jouées
  addWon: Parties gagnées
  addDailies: Défis réussis
  addGames: Parties en cours
  addSettings: Paramètres
  addHistory: Parties avec leurs coups
  addLinks: Liens
  addPuzzles: Problèmes
  asks: Une partie est déjà en cours ici. La table vous demandera laquelle garder.
  partial: Une autre sauvegarde de ce texte est illisible et sera ignorée.
  resetHistory: Effacer aussi l’historique des parties et leurs coups
  import: Importer
  checking: Vérification de la sauvegarde…
  importing: Importation de la sauvegarde…
  imported: Sauvegarde importée.
  empty: Rien à importer. Collez un code ou choisissez un fichier.
  tooLarge: C’est trop volumineux pour une sauvegarde. La limite est de {size}.
  truncated: Cette sauvegarde est incomplète. Copiez-la en entier et réessayez.
  damaged: Cette sauvegarde est endommagée et illisible.
  foreign: Ce n’est pas une sauvegarde Eight Off.
  newer: Cette sauvegarde vient d’une version plus récente. Mettez d’abord l’extension à jour.
  failed: Le stockage du navigateur a rencontré une erreur. Rien n’a été modifié.
  reset: Effacer les statistiques
  resetTitle: Effacer toutes les statistiques ?
  resetText: Résultats, séries, échelle et défis réussis repartent de zéro, y compris sur vos appareils synchronisés. Une sauvegarde permet de les retrouver.
  resetBackup: Sauvegarder d’abord
  resetConfirm: Effacer
  resetDone: Statistiques effacées.
  pageTitle: Sauvegarde et restauration
  pageText: Pour restaurer, appuyez sur « Choisir un fichier » et prenez votre sauvegarde. Vous verrez ce qu’elle ajoute avant tout changement.
  saving: Votre sauvegarde est dans les téléchargements du navigateur. S’il demande où l’enregistrer, répondez avant de fermer cet onglet.
  importedAsks: 'La sauvegarde est importée. Deux parties attendent sur la table : choisissez-y laquelle garder.'
  eraseDone: Statistiques et historique effacés.
  addLadder: Parties sur l’échelle

popup:
  continue: Continuer
  progress: '{count, plural, one {# coup} many {# de coups} other {# coups}} · {time}'
  untouched: À vous de jouer
  finished: Partie gagnée
  practice: Entraînement
  choice: Deux parties attendent votre choix

settings:
  language: Langue
  browserLanguage: Automatique ({name})
  theme: Thème
  system: Système
  light: Clair
  dark: Sombre
  table: Tapis
  felt: Feutre
  ocean: Océan
  plum: Prune
  clay: Argile
  slate: Ardoise
  speed: Animation
  'off': Aucune
  slow: Lente
  normal: Normale
  fast: Rapide
  fourColour: Jeu à quatre couleurs
  leftHanded: Disposition pour gauchers
  ease: Vue et mains
  largePrint: Gros caractères
  clickToPlace: Un clic pour prendre, un clic pour poser
  play: Jeu
  autoplay: Monter les cartes automatiquement
  hideTimer: Masquer le chronomètre
  sounds: Sons discrets
  liveVerdict: Indiquer si la partie reste gagnable
  shortcuts: Raccourcis à une touche
  badge: Afficher la série sur l’icône de l’extension
  cover: Masquer les nouveaux onglets
  coverFooter: La barre en bas du nouvel onglet de Chrome nomme le jeu, même masqué. Pour la cacher, faites un clic droit dessus.
  newTab: Nouvel onglet
  opensWith: Un nouvel onglet affiche
  game: Ma partie
  daily: Le défi du jour
  puzzle: Un problème
  start: Horloge et liens
  clock: Horloge
  auto: Automatique
  hours12: 12 heures
  hours24: 24 heures
  links: Liens, favoris et recherche
  look: Apparence
  streaks: Séries
  data: Conserver vos parties

photo:
  title: Votre photo
  choose: Choisir une photo
  change: Changer
  working: Préparation…
  remove: Retirer
  onTable: Aussi derrière les cartes
  help: Elle s’affiche derrière l’horloge et reste sur cet appareil. Jusqu’à {megabytes, number} Mo et {megapixels, plural, one {# mégapixel} many {# de mégapixels} other {# mégapixels}}.

photoProblem:
  empty: Ce fichier est vide.
  tooManyBytes: Ce fichier est trop lourd. La limite est de {megabytes, number} Mo.
  tooManyPixels: Cette image est trop grande. La limite est de {megapixels, plural, one {# mégapixel} many {# de mégapixels} other {# mégapixels}}.
  notPicture: Ce fichier n’est pas une image lisible par le navigateur. Choisissez un JPEG, PNG, WebP ou AVIF.
  heic: Cette photo est au format HEIC, que le navigateur ne lit pas. Enregistrez-la d’abord en JPEG.
  damaged: Le navigateur n’a pas pu lire cette image. Le fichier est peut-être abîmé ou incomplet.
  notSaved: Le navigateur n’a pas pu enregistrer la photo. Le disque est peut-être plein.

stall:
  text: Cette partie attend depuis quelques jours.
  ask: Peut-on encore gagner ?

links:
  title: Liens
  andSearch: Liens et recherche
  addYours: Ajouter vos liens
  edit: Modifier les liens
  more: Autres liens
  all: Tout voir
  none: Gardez à portée de clic les sites que vous ouvrez chaque jour.
  address: Adresse
  name: Nom (facultatif)
  add: Ajouter
  save: Enregistrer
  undo: Annuler
  change: Modifier {name}
  remove: Supprimer {name}
  move: Déplacer {name}
  moveHelp: Pour réordonner, faites glisser une poignée ou utilisez les flèches dessus.
  added: Lien {name} ajouté.
  addedSeveral: 'Liens ajoutés : {total, number}.'
  saved: Lien {name} enregistré.
  removed: Lien {name} supprimé.
  moved: '{name} est maintenant en position {place} sur {total}.'
  options: Dans les nouveaux onglets
  showLinks: Afficher les liens
  topSites: Les plus visités
  showTopSites: Sites les plus visités
  showIcons: Icônes des sites fournies par le navigateur
  showSearch: Champ de recherche
  symbol: Lettres ou emoji
  dropHelp: Vous pouvez aussi coller une liste d’adresses, ou déposer un lien sur la page.
  leftOut: 'Non ajoutés : {total, number}.'
  offerIcons: Afficher l’icône de chaque site ? Le navigateur a déjà celles des sites que vous visitez, donc rien n’est téléchargé.
  useIcons: Afficher les icônes
  keepLetters: Garder les lettres
  privacy: Vos liens sont synchronisés. Les favoris, les sites les plus visités et les icônes restent dans ce navigateur, qui demande d’abord votre accord.
  denied: Le navigateur n’a pas donné son autorisation.
  hide: Masquer {name}
  unhide: Réafficher les sites masqués
  search: Rechercher
  browserTab: Nouvel onglet du navigateur

linkRefusal:
  empty: Saisissez une adresse, par exemple example.com.
  scheme: Seules les adresses http et https peuvent servir de liens.
  malformed: Ce n’est pas une adresse web, comme example.com ou https://example.com/page.
  noEnding: Il manque la terminaison de l’adresse, comme dans example.com. Pour un ordinateur de votre réseau, commencez par http://.
  several: Saisissez ici une seule adresse. Pour en ajouter plusieurs, utilisez le formulaire du haut.
  password: Retirez l’identifiant et le mot de passe de l’adresse, car les liens sont synchronisés et inclus dans les sauvegardes.
  tooLong: Une adresse peut compter au plus {length, plural, one {# caractère} many {# de caractères} other {# caractères}}.
  duplicate: Vous avez déjà un lien vers cette adresse.
  tooMany: Il y a de la place pour {total, plural, one {# lien} many {# de liens} other {# liens}}. Supprimez-en un d’abord.
  noRoom: Ensemble, vos adresses seraient trop longues pour être synchronisées. Raccourcissez-en ou supprimez-en une.
  symbol: Une vignette peut contenir deux lettres ou un emoji.
  longList: Ce texte est trop long. Une liste peut compter au plus {length, plural, one {# caractère} many {# de caractères} other {# caractères}}.

bookmarks:
  title: Favoris
  bar: Barre de favoris
  choose: Dossier à afficher
  more: Plus
  unnamed: Dossier sans nom
  leave: Quitter {name}
  empty: Aucune page web dans ce dossier.
  gone: Le dossier choisi n’existe plus, la barre de favoris s’affiche donc à sa place.
  leftOut: Les favoris sont seulement lus, jamais modifiés. Seules les pages web s’affichent, sans bookmarklets, fichiers ni pages du navigateur.

keys:
  title: Raccourcis
  cards: Cartes
  game: Partie
  arrows: Parcourir les cartes
  enter: Jouer la carte
  space: Prendre ou poser une carte
  escape: La remettre en place
  columns: Jouer depuis ou vers une colonne
  cells: Jouer depuis ou vers une cellule
  toCell: Mettre la carte dans une cellule
  needed: Montrer les cartes attendues aux fondations
  cover: Masquer ou afficher tous les nouveaux onglets
  list: Afficher les raccourcis
  nameEnter: Entrée
  nameSpace: Espace
  nameEscape: Échap
  nameShift: Maj
  nameControl: Ctrl
  layout: Pour les chiffres, seule compte la position de la touche, quelle que soit la disposition du clavier.

guide:
  dealTitle: La donne
  dealText: Les 52 cartes sont face visible. Huit colonnes en comptent six chacune, et les quatre dernières occupent quatre des huit cellules. Rien n’est caché, presque toutes les donnes se gagnent donc en anticipant.
  goalTitle: Le but
  goalText: Montez les quatre fondations par famille (pique, cœur, carreau, trèfle), de l’as au roi. Les coups vers une fondation sont gratuits. Tout autre coup compte pour un, et le par est le minimum qui permet de gagner.
  buildTitle: Descendre par famille
  buildText: Une carte se pose uniquement sur la carte juste supérieure de la même famille.
  cellTitle: Cellules et colonnes vides
  cellText: Une cellule reçoit une seule carte, n’importe laquelle. Une colonne vide n’accepte qu’un roi, seul ou avec sa suite.
  runTitle: Déplacer une suite
  runText: Une suite se déplace d’un bloc si elle compte au plus une carte de plus qu’il n’y a de cellules libres. Avec deux cellules libres, vous déplacez trois cartes. Les colonnes vides n’ajoutent rien.
  freecellTitle: Si vous connaissez FreeCell
  freecellText: Vous avez huit cellules au lieu de quatre, mais la moitié est occupée au départ. On construit par famille, sans alterner rouge et noir, et seuls les rois vont dans les colonnes vides.
  strategyTitle: Stratégie
  strategyAces: Dégagez les as. Commencez par les colonnes où les petites cartes sont le moins enfouies.
  strategyRuns: Formez des suites. Une carte posée sur sa famille n’occupe pas de cellule.
  strategyCells: Gardez des cellules libres. Avant d’en remplir une, sachez comment la carte en sortira.
  strategyColumns: Ne courez pas après les colonnes vides. Sans roi à y placer, elles ne valent rien.
