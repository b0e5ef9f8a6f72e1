language:
  name: Türkçe
  direction: ltr
  digits: latn
  serves: []
  folders: [tr]
  truthWords: [doğru, yanlış]

extension:
  name: Eight Off – Yeni Sekme
  description: 'Her yeni sekmede Eight Off solitaire: günün eli, kazandıran ipuçları ve her cihazda süren galibiyet serileri.'

listing:
  purpose: 'Yeni sekme sayfası: Eight Off solitaire oyunu ve yanında kendi bağlantılarınız.'
  description: |
    Yeni bir sekme açın: Eight Off oyununuz bıraktığınız gibi duruyor, bağlantılarınız da yanında. Bir iki hamle yapın, sonra gününüze devam edin.

    Eight Off, FreeCell’in akrabasıdır: bütün kartlar açıktır, sekiz hücre vardır ve sütunlar aynı türden kartlarla dizilir. İki dakikalık bir dersle öğrenirsiniz.

    - Her rastgele el kazanılabilir. Günün eliyle de serinizi sürdürürsünüz.
    - Biten her oyunu inceleyin: hangi hamlenin neye mal olduğunu görün ve oradan yeniden deneyin.
    - Kısa bulmacalar, nedenini söyleyen ipuçları ve bütün oyunların geçmişi.
    - Daha zorunu isteyene, hücreleri giderek azalan bir merdiven ve giderek zorlaşan bulmaca turları.
    - Yer işaretleriniz, kendi fotoğrafınız, büyük yazı ve otuz dil.
    - Tek tuşla sayfa, saati ve bağlantılarınızı gösteren sade bir başlangıç sayfasına dönüşür.
    - İlerlemeniz tarayıcınızın eşitlemesiyle, Chrome ile Firefox arasında ise tek bir kodla veya kendi WebDAV klasörünüzle taşınır.

    Reklam yok, hesap yok, takip yok. İnternetsiz de çalışır.

glossary:
  # Card terms checked against Aisleriot, KPatience and Simple Solitaire Collection.
  solitaire: solitaire
  deal: el
  game: oyun
  move: hamle
  suit: tür
  column: sütun
  cell: hücre
  foundation: temel yığın
  run: dizi
  par: par
  daily: günün eli
  streak: seri
  hint: ipucu
  review: inceleme
  puzzle: bulmaca
  ladder: merdiven
  rung: basamak

page:
  title: Eight Off
  blankTitle: Yeni Sekme
  uncover: Geri dön
  close: Kapat
  cancel: İptal
  dismiss: Gizle
  copied: Kopyalandı
  copyFailed: Kopyalanamadı
  play: Eight Off oyna

rank:
  ace: Ası
  two: İkilisi
  three: Üçlüsü
  four: Dörtlüsü
  five: Beşlisi
  six: Altılısı
  seven: Yedilisi
  eight: Sekizlisi
  nine: Dokuzlusu
  ten: Onlusu
  jack: Valesi
  queen: Kızı
  king: Papazı

suit:
  clubs: Sinek
  diamonds: Karo
  hearts: Kupa
  spades: Maça

board:
  label: Eight Off masası
  keysHelp: Ok tuşları kartlar arasında gezer, Enter kartı oynar, Boşluk kartı kaldırır.
  keysList: Bütün tuşlar için soru işaretine basın.
  card: '{suit} {rank}'
  column: '{number}. {form, select, dat {sütuna} other {sütun}}'
  cell: '{number}. {form, select, dat {hücreye} other {hücre}}'
  foundation: '{suit} {form, select, dat {temel yığınına} other {temel yığını}}'
  cardAt: '{card}, {pile}'
  cardUnder: '{card}, {pile}, {count, plural, one {# kartın} other {# kartın}} altında'
  emptyPile: '{pile}, boş'

say:
  move: '{card}, {pile_dat}.'
  autoplay: '{count, plural, one {# kart daha temel yığına gitti} other {# kart daha temel yığınlara gitti}}.'
  undo: Hamle geri alındı.
  redo: Hamle yinelendi.
  restart: Elin başına dönüldü.
  deal: 'Masadaki el: {deal}.'
  pickedUp: '{card} elinizde. Bir yer seçip Boşluk tuşuna basın.'
  chosen: '{card} elinizde. Gideceği yeri seçin.'
  putBack: Yerine kondu.
  needed: 'Sırada gerekenler: {cards}.'
  won: '{count, plural, one {# hamlede} other {# hamlede}} kazandınız.'

refusal:
  onFoundation: Hamleyi geri almadıkça kart temel yığında kalır.
  buried: Bu kartın üstü kapalı. Yalnızca aynı türden bir dizi birlikte taşınır.
  samePile: Kart zaten orada.
  cellTaken: Bir hücre tek kart alır.
  oneCardOnly: Oraya kartlar ancak birer birer konur.
  kingOnly: Boş sütuna yalnızca Papaz veya Papazla başlayan bir dizi konur.
  wrongSuit: O temel yığın başka bir tür için.
  aceOnTop: Asın üstüne kart dizilemez.
  cellsFull: Bu kartın gidecek yeri yok, bütün hücreler de dolu.
  nowhere: Bunu koyacak bir yer henüz yok.
  foundationNeeds: 'O temel yığında sıradaki kart: {card}.'
  columnNeeds: Sütunlar aynı türde büyükten küçüğe dizilir; oraya yalnızca {card} uyar.
  tooLong: '{cards, plural, one {# kartı} other {# kartı}} taşımak için {count, plural, one {# boş hücre} other {# boş hücre}} gerekir; sizde {empty, number} tane var.'

notice:
  stuck: Yapılacak hamle kalmadı.
  stale: Oyun başka bir yerde ilerlediği için son hamleniz yapılmadı. Son durum bu.
  hint: 'İpucu: {card}, {pile_dat}. {reason} Oynamak için İpucu’na yine basın.'
  lost: Bu durumdan kazanılamaz.
  noHint: Bilgisayar bu durum için bir yanıt bulamadı.
  rewound: 'Oyunu {number}. hamle kaybettirdi: {card}, {pile_dat}. Buradan hâlâ kazanılabilir.'
  unwinnableDeal: Bu el kazanılamaz. Bırakmak yenilgi sayılmaz.
  practice: 'Alıştırma: bu tekrar ne oyun sayılır ne de seriye eklenir.'
  gaveUp: Yeni bir el. Öncekinde hatanın nerede olduğunu görmek ister misiniz?
  restarted: Başa dönüldü. “Yinele” hamlelerinizi geri getirir.
  alreadyWon: Galibiyetiniz geçerli. Yeni hamleler alıştırmadır.
  makingPuzzle: Bulmaca hazırlanıyor…
  winnable: Bu oyun hâlâ kazanılabilir.
  unfinishedDaily: Bu günlük eli bitirmediniz. Bugünkü için Günün eli’ne basın.
  confirmCell: Kart elinizde. Boş bir hücre seçin veya yerine koymak için kartı yine seçin.
  confirmLast: Bundan sonra hamle kalmaz. Yine de oynamak için işaretli yeri seçin.
  noDeal: Kartlar dağıtılamadı. Yeniden deneyin.
  badDate: Bu bağlantıdaki tarih geçerli değil.

verdict:
  winnable: Kazanılabilir
  unwinnable: Kazanılamaz
  unknown: Belirsiz

problem:
  failed: Tarayıcı son değişikliğinizi kaydedemedi. Oyun sürüyor; sonraki hamlede yeniden denenecek.
  corrupt: Kayıtlı oyun okunamadı. Bir kenara ayrıldı ve yeni bir el dağıtıldı. Eşitlenmiş bir kopyası varsa oyun geri gelecek.
  newer: Bu uzantının daha yeni bir sürümü buraya veri kaydetmiş. Onlara dokunulmuyor; bu yüzden güncelleyene kadar değişiklikleriniz kaydedilmez.

tip:
  focus: Yeni sekme adres çubuğunda başlar. Tuşlar için Esc’ye basın veya masaya tıklayın; ? tuşları listeler.
  needed: Sıradaki kartını görmek için temel yığına tıklayın. Takıldınız mı? İpucu yolu bilir.
  next: İleri
  done: Anladım
  goal: Bütün kartları türüne göre Astan Papaza dört temel yığına taşıyın. Karta tıklayın veya sürükleyin.
  lesson: 2 dakikada öğrenin

action:
  toolbar: Oyun düğmeleri
  undo: Geri al
  redo: Yinele
  hint: İpucu
  restart: Baştan
  newGame: Yeni oyun
  daily: Günün eli
  statistics: İstatistik
  guide: Kurallar
  settings: Ayarlar
  finish: Bitir
  rewind: Kazanılabilir son duruma dön
  withKey: '{action} ({key})'
  puzzle: Bulmaca
  review: İnceleme

figure:
  moves: Hamle
  par: Par
  bestFound: En kısa
  time: Süre
  streak: Seri

level:
  any: Hepsi
  easy: Kolay
  medium: Orta
  hard: Zor

deal:
  number: El {deal}
  daily: Günün eli, {date}
  title: Bir el seçin
  current: Masadaki
  copy: Numarayı kopyala
  field: El numarası veya adı
  fieldHelp: Her sözcük bir elin adı olabilir ve o el herkes için aynıdır.
  play: Oyna
  level: Rastgele ellerin düzeyi
  random: Rastgele el
  empty: Bir el numarası veya ad yazın.
  range: El numarası 1 ile {max, number} arasında bir tam sayıdır.
  tooLong: El adı en çok {max, plural, one {# karakter} other {# karakter}} olabilir.
  readsName: Bu, numara değil ad olarak okunuyor. Bir ad herkese aynı eli verir.

leave:
  title: Bu oyun bırakılsın mı?
  unseen: Söz konusu olan şu an gördüğünüz oyun değil, kendi oyununuz ({deal}).
  loss: Yenilgi sayılacak.
  streak: Yenilgi sayılacak ve {count, plural, one {# galibiyetlik} other {# galibiyetlik}} seriniz bitecek.
  unwinnable: Bu el kazanılamaz; bırakmak yenilgi sayılmaz.
  daily: '{date} tarihli eldeki oyununuz bitmedi. Başka bir tarihi açarsanız hamleleri silinir.'
  restartTitle: Bu ele baştan başlansın mı?
  restart: Zaten bu eli oynuyorsunuz. Baştan başlamak yenilgi sayılmaz; “Yinele” hamlelerinizi geri getirir.
  stay: Oyuna devam
  confirm: Bırak

offer:
  regular: Başka bir cihazda da oynadınız. Hangi oyun kalsın?
  daily: Günün elini başka bir cihazda da oynadınız. Hangi oyun kalsın?
  mine: Bu cihazdaki kalsın
  theirs: Diğerini al
  summary: '{deal}, {count, plural, one {# hamle} other {# hamle}}'

win:
  title: Kazandınız
  titleAtPar: Kusursuz bir oyun
  titleDaily: Günün eli çözüldü
  atPar: Daha kısa bir çözüm yok.
  overPar: Pardan {count, plural, one {# hamle} other {# hamle}} fazla.
  overBest: Bulunan en kısa çözümden {count, plural, one {# hamle} other {# hamle}} fazla.
  atBest: Bilgisayar daha kısasını bulamadı.
  helped: Yardımla kazanıldığı için rekor sayılmaz.
  late: Geç çözüldüğü için seriye eklenmez.
  replay: Bu eli yine oyna
  watch: Çözümü izle
  copy: Sonucu kopyala
  today: Bugünün eli
  back: Oyunuma dön
  result: 'Eight Off günün eli, {date}: {moves}, süre {time}'
  resultMoves: '{count, plural, one {# hamle} other {# hamle}}'
  resultPar: '{moves} (par {par})'
  resultBest: '{moves} (bulunan en kısa {par})'
  titlePractice: Alıştırmada kazanıldı
  reopened: İstatistikler sıfırlandığı için bu tarih açık. Yeniden oynarsanız sayılır.
  pin: Eight Off’u tarayıcının uzantılar menüsünden sabitleyin, serileriniz bir tık uzağınızda olsun.

aid:
  used: '{aids} ile oynandı.'
  result: '{result}, {aids} ile'
  column: Kullanılanlar
  none: yok
  hint: yardım
  undo: geri alma
  verdict: “Kazanılabilir” göstergesi

honour:
  first: İlk galibiyetiniz
  time: 'Yeni rekor: en iyi süre'
  moves: 'Yeni rekor: en az hamle'
  longest: 'Yeni rekor: en uzun seri'
  wins: Üst üste {count, plural, one {# galibiyet} other {# galibiyet}}
  days: '{count, number} günlük seri'

watch:
  label: Par çözümü
  progress: Hamle {number}/{total}
  previous: Önceki hamle
  next: Sonraki hamle
  play: Oynat
  pause: Duraklat
  stop: İzlemeyi bırak

explain:
  par: Par, kazanmaya yeten en az hamle sayısıdır. Temel yığına yapılan hamleler sayılmaz.
  cell: Tek bir kart
  needed: Sıradaki
  marked: Temel yığınlar şimdi işaretli kartları bekliyor.

side:
  cell: Hücre
  again: Yeniden dene

lesson:
  title: Ders
  start: İki dakikalık derse başla
  step: Adım {number}/{total}
  skip: Dersi atla
  keys: 'Klavyeyle: ok tuşları kartlar arasında gezer, Enter kartı oynar.'
  stray: Bu da olur, ama şimdilik ok işaretini izleyin.
  foundationTitle: Temel yığınlar
  foundationText: Bütün kartlar dört temel yığına yerleşince kazanırsınız. Her temel yığın, Astan Papaza tek bir tür alır.
  foundationTask: Maça Asına tıklayın veya onu temel yığına sürükleyin.
  pickTask: Maça Asına, ardından temel yığınına tıklayın.
  cellTitle: Hücreler
  cellText: Sekiz hücrenin her biri herhangi bir kartı alır. Gereken kartlara ulaşmak için bunları kullanın.
  cellTask: Kupa Dokuzlusu bir Ası kapatıyor. Onu bir hücreye taşıyın.
  buildTitle: Aynı türde, büyükten küçüğe
  buildText: Sütunlarda bir kart yalnızca kendi türünün bir büyüğünün üstüne konur. Böylece hücre harcanmaz.
  buildTask: Kupa Yedilisini Kupa Sekizlisinin üstüne koyun.
  kingTitle: Papazlar
  kingText: Açtığınız kartlar temel yığına çıktı ve bir sütun boşaldı. Oraya yalnızca Papaz konabilir.
  kingTask: Maça Papazını boş sütuna taşıyın.
  runTitle: Diziler
  runText: Aynı türden sıralı kartlar tek hamlede birlikte taşınır. Boş hücre sayısından bir fazla kart taşıyabilirsiniz.
  runTask: Maça Kızını Papazın üstüne koyun. Vale ve Onlu da onunla gelir.
  parTitle: Par
  parText: Par, kazanmaya yeten en az hamle sayısıdır. Temel yığına yapılan hamleler sayılmaz; Geri al ve İpucu hep elinizin altında.
  parTask: 'Şimdi sıra sizde: Üçlüleri açın ve iki hamlede kazanın.'
  doneTitle: Oyunu öğrendiniz
  doneText: Kuralların hepsi bu. Kendi eliniz sizi bekliyor; her yeni sekme kaldığınız yerden sürer.
  play: Oyna

review:
  working: Hamleler inceleniyor
  overPar: Pardan {count, plural, one {# hamle} other {# hamle}} fazla
  lostAt: '{number}. hamlede kaybedildi'
  winnable: Hâlâ kazanılabilirdi
  unwinnable: Bu el kazanılamaz
  unfinished: Bilgisayar bitiremedi
  moves: Oyunun hamleleri
  graph: Boşa giden hamle
  move: '{number}. hamle'
  end: Son
  best: En iyi hamlelerden biri
  wasted: '{count, plural, one {# hamle} other {# hamle}} boşa gitti'
  lost: Oyunu kaybettirdi
  afterLoss: Zaten kaybedilmişti
  unknown: Henüz bilinmiyor
  unproven: '{verdict} (kesin değil)'
  played: Hamleniz
  better: Daha iyisi
  wayOn: Devam yolu
  watch: Buradan en iyi yolu izle
  nextMistake: Sonraki hata
  retry: Buradan yeniden dene
  back: İncelemeye dön
  resume: Denemeyi sürdür

takeaway:
  title: Çıkarılacak ders
  foundation: '{number}. hamlede {card}, temel yığına gidebilecekken başka yere kondu.'
  idle: '{number}. hamlede {card} yalnızca yer değiştirdi, bu da hiçbir şey açmadı.'
  missedBuild: '{number}. hamlede {card}, dizme olanağı varken bir hücreye kondu.'
  emptyColumn: '{number}. hamlede, hazırda Papaz yokken bir sütun boşaltıldı.'
  lastCell: '{number}. hamlede {card} son boş hücreyi doldurdu.'
  buried: '{number}. hamlede {card}, temel yığının beklediği {needed} kartının önünü kapattı.'
  cell: '{number}. hamlede {card} bir hücreye kondu.'
  build: '{number}. hamlede {card} başka bir kartın üstüne dizildi.'
  king: '{number}. hamlede {card} boş bir sütuna kondu.'
  wasted: Bu, {count, plural, one {# hamleye} other {# hamleye}} mal oldu; {card} {pile_dat} gitse daha iyiydi.
  lost: Bu, oyunu kaybettirdi; {card} {pile_dat} gitseydi oyun kazanılabilirdi.
  onCourse: Hiçbir hamle boşa gitmedi; {count, plural, one {# hamle} other {# hamle}} daha yapsanız kazanırdınız.
  flawless: 'Hiçbir hamle boşa gitmedi: daha kısa bir çözüm yok.'
  unwinnable: Hiçbir hamlenin suçu yok, çünkü bu el kazanılamaz.
  unproven: Bilgisayar bu hamlelerden hiçbirinin hata olduğunu kanıtlayamadı.

retry:
  title: '{number}. hamleden yeni deneme'
  free: Bu deneme sayılmaz; kendi oyununuz bekliyor.
  wonAtPar: Parda kazanıldı
  before: Oyunda buradan sonra {count, plural, one {# hamle} other {# hamle}} yapmıştınız.
  saved: Bu, oyundakinden {count, plural, one {# hamle} other {# hamle}} daha az.
  rescued: Elden kaçmış bir oyunu kazandınız.

puzzle:
  number: Bulmaca {number}
  winIn: '{count, plural, one {# hamlede} other {# hamlede}} kazanın'
  free: Temel yığına yapılan hamleler sayılmaz.
  right: Doğru. {count, plural, one {# hamle} other {# hamle}} kaldı.
  wasted: 'O değil: {count, plural, one {# hamle} other {# hamle}} fazla sürer.'
  lost: 'O değil: oyunu kaybettirir.'
  takeBack: Geri al
  solved: Çözüldü
  count: Çözülen bulmaca
  next: Sonraki bulmaca
  own: Oyunlarınızdan ({count, number})
  ownTitle: 'Eliniz: {deal}, {number}. hamle'
  ownTask: En iyi hamlelerden birini bulun
  ownText: Burada bir kez yanılmıştınız. Tek hamleyle çözülür.
  helped: İpucuyla çözüldüğü için sayılmaz.
  later: Baştan denemeniz için daha sonra yine gelecek.

run:
  rules: Her bulmaca öncekinden zordur. İpucu ve geri alma yoktur; üç hatada tur biter.
  missed: Olmadı
  wrong: O hamleden sonra hedefe ulaşılamazdı.
  over: Tur bitti
  record: Bu en iyi turunuz.
  solved: Çözülen
  misses: Hata
  best: Rekor
  hardness: Zorluk
  answer: Çözümü izle
  again: Yeni tur

ladder:
  title: Merdiven
  rung: Basamak
  onRung: '{number}. basamak'
  game: Merdiven, {number}. basamak
  cells: '{count, plural, one {# hücre} other {# hücre}}'
  rules: Geri alma ve ipucu yok. Her el kazanılabilir; yenilgi bir basamak indirir.
  toClimb: 'Bir basamak çıkmak için {count, plural, one {# galibiyet} other {üst üste # galibiyet}} daha gerekiyor.'
  top: Bu en üst basamak. Üst üste galibiyetler sayılmaya devam eder.
  won: Kazandınız. {onward}
  climbed: '{number}. basamağa çıktınız; bir hücre eksildi.'
  lost: Kaybettiniz. {number}. basamaktasınız. İnceleme, nasıl kazanılacağını gösterir.
  fell: Kaybettiniz. {number}. basamağa indiniz. İnceleme, nasıl kazanılacağını gösterir.
  contested: Bu el iki tarayıcıda oynandı. Önce yapılan hamleler geçerli; oyun buradan sürüyor.
  run: Üst üste
  bestRun: Rekor
  giveUp: Pes et
  giveUpTitle: Pes ediyor musunuz?
  giveUpText: Yenilgi sayılacak ve {number}. basamağa ineceksiniz.
  next: Sonraki el

modes:
  title: Başka oyun biçimleri
  ladderText: Az hücre, geri alma yok
  run: Bulmaca turu
  runText: Üç hataya kadar

share:
  action: Paylaş
  hint: Sonucunuzu ve bir meydan okumayı, çözümü ele vermeden kopyalar
  result: 'Eight Off: {moves}, süre {time}'
  challenge: '{count, plural, one {# hamlenin} other {# hamlenin}} altına inebilir misin?'
  toBeat: 'Geçilecek: {count, plural, one {# hamle} other {# hamle}}'
  beaten: '{count, plural, one {# hamlenin} other {# hamlenin}} altına indiniz.'
  matched: Siz de {count, plural, one {# hamlede} other {# hamlede}} bitirdiniz.
  best: 'Bu eldeki en iyiniz: {count, plural, one {# hamle} other {# hamle}}'
  neverWon: Bu eli daha önce oynadınız ama kazanamadınız.
  challengeAtPar: Sen de {count, plural, one {# hamlede} other {# hamlede}} bitirebilir misin?
  toMatch: 'Hedef: {count, plural, one {# hamle} other {# hamle}}'
  helped: '{count, plural, one {# hamleye} other {# hamleye}} yardımla ulaştığınız için sayılmaz.'

history:
  title: Geçmiş
  open: Geçmiş ve gidişat
  games: Oyunlar
  count: '{count, plural, one {# oyun} other {# oyun}}'
  reading: Eski oyunlar okunuyor…
  date: Tarih
  deal: El
  name: Ad
  level: Düzey
  result: Sonuç
  overPar: Par üstü
  seconds: Saniye
  actions: İşlemler
  all: Tümü
  kind: Oyun türü
  regular: Normal
  review: İncele
  replay: Yine oyna
  noMoves: Hamle kaydı yok
  noMatch: Bu seçime uyan oyun yok.
  notKept: O oyun bu tarayıcının geçmişinde yok.
  unreadable: Bazı oyunlar okunamadığı için gösterilmiyor.
  export: CSV olarak kaydet
  separator: Ayırıcı
  comma: virgülle
  semicolon: noktalı virgülle
  separatorHelp: Tablo programınız her şeyi tek sütunda gösteriyorsa diğerini seçin.
  trends: Gidişat
  overall: Genel
  byLevel: Düzeye göre
  table: Tablo
  hour: Saatlik
  day: Günlük
  week: Haftalık
  month: Aylık
  year: Yıllık
  winRateNote: Normal oyunlar
  overParNote: Yardımsız normal galibiyetler
  trend: '{series}: başta {first} ({from}), sonda {last} ({to}).'
  noTrend: Henüz böyle bir oyun yok.
  emptyText: Kazandığınız veya bıraktığınız her oyun, incelemeye hazır olarak burada listelenir.

mistakes:
  title: En pahalı hatalar
  reviewed: 'İncelenen son oyunlar: {count, number}'
  lost: '{count, plural, one {# oyun} other {# oyun}} kaybettirdi'
  puzzles: Bulmacalar ({count, number})
  later: Devamı sonra
  foundation: Kaçırılan temel yığın hamlesi
  idle: Hiçbir şey açmayan hamle
  missedBuild: Dizmek yerine hücre
  emptyColumn: Papaz yokken boşaltılan sütun
  lastCell: Doldurulan son hücre
  buried: Üstü kapatılan gerekli kart
  cell: Hücrede yanlış kart
  build: Yanlış dizme
  king: Yanlış Papaz hamlesi

reason:
  foundation: Temel yığına yapılan hamle sayılmaz ve hep güvenlidir.
  free: Böylece {card} açılır ve hemen temel yığına çıkar.
  dig: Böylece yol açılır; {card} {moves, plural, one {# hamlede} other {# hamlede}} temel yığına çıkar.
  landing: Böylece {card}, {moves, plural, one {# hamlede} other {# hamlede}} {onto} üstüne konabilir.
  column: Böylece {card} için {moves, plural, one {# hamlede} other {# hamlede}} bir sütun boşalır.
  cell: Böylece bir hücre boşalır; {card} {moves, plural, one {# hamlede} other {# hamlede}} temel yığına çıkar.
  win: Bu, {count, plural, one {# hamlede} other {# hamlede}} galibiyete götürür.

stats:
  played: Oynanan
  won: Kazanılan
  winRate: Kazanma oranı
  streak: Galibiyet serisi
  bestStreak: En iyi seri
  bestTime: En iyi süre
  averageTime: Ortalama süre
  fewestMoves: En az hamle
  winsAtPar: Parda galibiyet
  overPar: Ort. par üstü
  dailyStreak: Günlük seri
  bestDailyStreak: En iyi günlük seri
  recentSummary: 'Son oyunlar: {won, number} galibiyet, {lost, number} yenilgi'
  resultWon: Galibiyet
  resultHelped: Yardımla galibiyet
  resultLost: Yenilgi
  emptyTitle: Henüz biten oyun yok
  emptyText: Yeni bir sekme açıp birkaç hamle yapın. Galibiyetleriniz ve serileriniz burada birikecek.
  onlyDailies: Bu sayılar normal oyunlar içindir. Günlük elleriniz takvimde.
  unreadable: Tarayıcı istatistiklerinizi okuyamadı.
  corrupt: Kayıtlı bazı sonuçlar okunamadı. Saklanıyorlar; bir yedek veya eşitleme onları geri getirebilir.
  newer: Sonuçlarınızı bu uzantının daha yeni bir sürümü kaydetmiş. Görmek için güncelleyin.
  tabResults: Sonuçlar
  tabDaily: Günlük
  tabBackup: Yedek
  whatCounts: Yardımlı galibiyetler ortalama süreye girer; en iyi süre, en az hamle ve par sayılarına girmez.
  unhelpedStreak: Yardımsız seri
  bestUnhelpedStreak: Yardımsız en iyi

calendar:
  previous: Önceki ay
  next: Sonraki ay
  todayDone: Bugünün eli çözüldü.
  todayOpen: Bugünün eli sizi bekliyor.
  play: Oyna
  solved: Çözüldü
  late: Geç çözüldü
  day: '{date}: {state}'

rest:
  title: Dinlenme günleri
  help: Günlük seriyi bozmazlar, çözerseniz de sayılırlar.
  day: Dinlenme günü
  offer: '{days} dinlenme günü olursa günlük seriniz yine {count, number} olur.'
  accept: Serimi geri getir
  decline: Hayır, teşekkürler

sync:
  unavailable: Bu tarayıcıda eşitleme kullanılamıyor. Oyunlarınız burada kayıtlı; yeniden denenecek.
  quota: Tarayıcının eşitleme alanı dolu veya meşgul. Oyunlarınız burada kayıtlı; yeniden denenecek.
  failed: Eşitleme yapılamıyor. Oyunlarınız burada kayıtlı; yeniden denenecek.
  newer: Başka bir cihazda daha yeni bir sürüm var. Oradaki bütün oyunları görmek için bunu güncelleyin.

syncPage:
  title: Eşitleme
  browser: Tarayıcının kendi eşitlemesi
  reaches: Uzantılar için eşitleme açıksa istatistikleriniz, oyunlarınız, ayarlarınız, bağlantılarınız ve yakın geçmişiniz diğer bilgisayarlarınızdaki {browser} tarayıcısına taşınır.
  reachesNot: Başka tür tarayıcılara ulaşmaz; bu sayfa da eşitlemenin açık olup olmadığını göremez.
  uninstall: Uzantıyı kaldırmak oyunlarınızı buradan, Chrome’da ise eşitlenen bütün bilgisayarlardan siler. Önce yedek alın veya eşitlemeyi açıp eşitleme kodunuzu saklayın.
  backup: Yedek al
  received: 'Son alınan: {time}'
  nothingReceived: Henüz bir şey alınmadı
  devices: Tarayıcılarınız
  noDevices: Başka bir tarayıcıdan haber gelmedi.
  thisOne: Bu tarayıcı
  played: 'Son oyun: {time}'
  notPlayed: Henüz oynanmadı
  rename: 'Adını değiştir: {name}'

join:
  title: Bu oyunlar sizin mi?
  games: 'Bulunan oyun: {games, number}'
  browsers: 'Geldiği yer: {names}'
  text: Hiçbiri bu tarayıcıda yok. Katılırsanız buradaki oyunlarla kalıcı olarak birleşirler. Başkasına aitse iptal edin.
  confirm: Evet, birleştir

syncCode:
  title: Bütün tarayıcılarınızda aynı oyun
  titleOn: Kodla eşitleme açık
  where: Oyunlarınız, bağlantılarınız ve ayarlarınız herkese açık birkaç sunucuya gider. Bu cihazda şifrelendikleri için orada kimse okuyamaz. Her web sitesi gibi bu sunucular da ağ adresinizi görür.
  first: 1. İlk tarayıcıda bir kod alın
  make: Tarayıcılarımı eşitle
  second: 2. Diğerlerinin her birine bu kodu girin
  join: Katıl
  next: 'Diğer tarayıcınızda bu sayfayı açıp şu kodu girin:'
  copy: Kodu kopyala
  save: Dosya olarak kaydet
  fileText: Bu, Eight Off eşitleme kodunuzdur. Oyunlarınızı almak için bu kodu herhangi bir tarayıcıda Eşitleme sayfasına yazın.
  holder: 'Kimseye vermeyin: kodu bilen herkes ilerlemenizi okuyup değiştirebilir. Yeni bir kurulumdan sonra bu kod oyunlarınızı geri getirir.'
  show: Kodu göster
  current: 'Bu tarayıcının son verilerini tuttuğu doğrulanan sunucular: {count, number}/{all, number}'
  sending: Gönderim sürüyor. Uzun bir geçmiş, tarayıcı açık kaldıkça parça parça gider.
  working: Sunuculara bağlanılıyor…
  change: Kodu değiştir
  changeTitle: Kod değiştirilsin mi?
  changeText: Kaybolan bir cihaza artık yeni bir şey gitmez ve sunuculardan eski verileri silmeleri istenir. Oyunlarınız burada kalır. Diğer tarayıcılarınızın her birine yeni kod gerekir.
  leave: Eşitlemeyi durdur
  leaveText: Her şey bu tarayıcıda kalır.
  noArchive: Sunucuları gönüllüler işletir ve bunlar arşiv değildir; ara sıra yedek alın. Geçmişinizden en azından son {games, plural, one {# oyun} other {# oyun}} onlara gider.
  toWebdav: WebDAV kullan
  heard: 'Son haber: {time}'

codeProblem:
  noCode: İlk tarayıcınızın gösterdiği kodu girin.
  shortCode: Bu çok kısa. Bir kodda 32 harf ve rakam bulunur.
  mistyped: Kodda hata var veya bu bir eşitleme kodu değil. İlk tarayıcınızdakiyle karşılaştırın.
  severalCodes: Bu metinde birden çok kod var. Yalnızca istediğinizi girin.
  longText: Bu metin çok uzun. Yalnızca kodu girin.
  noData: Kod doğru, ama sunucularda ona ait bir şey yok. Kodu oluşturan tarayıcıda yeni bir sekme açın, biraz bekleyip yeniden deneyin.
  codeChanged: Bu kod başka bir tarayıcıda değiştirildi. Oradaki yeni kodu girin. Oyunlarınız burada güvende.
  password: Bu tarayıcıda kayıtlı kod bozulmuş. Yeniden girin. Oyunlarınız burada güvende.
  permission: Tarayıcının bu verileri gönderme izni reddedildi veya geri alındı. Eşitlemek için izin verin.
  clock: Bu bilgisayarın saati yanlış olduğundan sunucular verileri reddediyor. Tarihi, saati ve saat dilimini ayarlayıp yeniden deneyin.
  unreachable: Hiçbir sunucuya ulaşılamıyor. İnternetiniz kesik olabilir veya bir güvenlik duvarı engelliyor olabilir. Oyunlarınızı yedekle veya WebDAV ile de taşıyabilirsiniz.
  refused: Şu an hiçbir sunucu bu tarayıcının verilerini almıyor. Yeniden denenecek. Oyunlarınızı yedekle veya WebDAV ile de taşıyabilirsiniz.

relayList:
  title: Gelişmiş
  help: Sunucular (Nostr aktarıcıları), her satıra bir tane. Tarayıcılarınızda en az biri ortak olmalı.
  save: Listeyi kaydet
  reset: Standart listeye dön
  notRelay: '“{word}” bir aktarıcı adresi değil. Şöyle olmalı: wss://relay.example.com.'
  insecureRelay: “{word}” şifreli bağlantı kullanmıyor. wss:// ile başlayan bir adres kullanın.
  manyRelays: Liste en çok {most, plural, one {# sunucu} other {# sunucu}} alır.

relayState:
  current: Verileri güncel
  waiting: Henüz yanıt yok
  sending: Gönderiliyor
  unreachable: Ulaşılamıyor
  busy: Beklenmesini istiyor
  clock: Saat yanlış diyor
  refused: Verileri almıyor

webdav:
  title: WebDAV klasörünüz
  intro: Nextcloud, NAS veya WebDAV sunucunuzdaki bir klasör, bütün geçmiş dahil her şeyi Chrome, Edge ve Firefox arasında taşır. Her birinde bir kez bağlayın.
  address: Klasörün veya Nextcloud’un adresi
  user: Kullanıcı adı
  password: Uygulama şifresi
  passwordStays: Şifre yalnızca bu tarayıcıda saklanır.
  copies: Geçmişinizi silerseniz WebDAV klasörünüzden de silinir. Ancak Nextcloud gibi bir sunucu, siz oradan silene kadar çöp kutusunda ve eski dosya sürümlerinde kopya tutar.
  connect: Bağlan
  working: Sunucuya bağlanılıyor…
  syncNow: Şimdi eşitle
  disconnect: Bağlantıyı kes
  allow: Erişime izin ver
  open: Adresi aç
  reached: 'Son bağlantı: {time}'
  retry: 'Sonraki deneme: {time}'

webdavProblem:
  address: 'Bu bir web adresi değil. Şöyle olmalı: https://cloud.example.com.'
  insecure: Bir https adresi kullanın. http ile başkaları şifrenizi okuyabilir.
  loginInAddress: Kullanıcı adını ve şifreyi adresten çıkarıp kendi alanlarına yazın.
  userName: Kullanıcı adında iki nokta üst üste olamaz.
  permission: Tarayıcının bu sunucuya erişme izni reddedildi veya geri alındı. Eşitlemek için izin verin.
  password: Kullanıcı adı veya şifre yanlış. Siz yeniden girene kadar başka deneme yapılmaz.
  loginKind: Sunucu bu tür girişi (Basic kimlik doğrulaması) kabul etmiyor. Uygulama şifresi kullanın veya bunu sunucuda açın.
  unreadable: Sunucu klasördeki dosyaları listeliyor, ama bu kullanıcıya hepsini okutmuyor. Orada indirmeye izin verin.
  shares: Yalnızca klasörleri listeleyen bu adrese bir şey kaydedilemez. Yazma izniniz olan bir klasörün adını ekleyin.
  payment: Sağlayıcı ödeme istiyor. Paketinizin WebDAV içerdiğini ve süresinin dolmadığını kontrol edin.
  downloadRedirect: Sunucu indirmeleri bu tarayıcının okuyamadığı başka bir adrese yolluyor. Sunucuyu dosyaları kendisi verecek biçimde ayarlayın (çoğu kez proxy denir).
  forbidden: Sunucu bu kullanıcının klasöre erişimini reddediyor. Adresi ve yetkileri kontrol edin.
  notWebdav: Bu bir web sayfası, WebDAV klasörü değil. WebDAV adresine sunucunuzun ayarlarından bakın.
  redirect: Sunucu başka bir adrese yönlendiriyor. Güveniyorsanız o adresle bağlanın.
  certificateOrAway: Ya sunucunun sertifikasına güvenilmiyor ya da sunucuya ulaşılamıyor. Adresi açın, tarayıcı hangisi olduğunu söyler.
  unreachable: Sunucuya ulaşılamıyor. Ağı ve adresi kontrol edin.
  timeout: Sunucunun yanıtı çok gecikti. Daha sonra yeniden deneyin.
  readOnly: Klasör salt okunur. Yazmaya izin verin veya başkasını seçin.
  full: Sunucu dolu. Orada yer açın.
  uploadLimit: Sunucu bir dosyayı çok büyük diye reddediyor. Yükleme sınırını artırın.
  hugeReply: Sunucunun yanıtı çok büyük. Başka bir klasör seçin.
  busy: Sunucu meşgul ve beklenmesini istiyor. Daha sonra yeniden deneyin.
  serverError: Sunucu hata bildiriyor. Daha sonra yeniden deneyin.
  notKept: Sunucu bir dosyayı yazıldığı gibi saklamadı. Sunucuyu kontrol edin veya başka bir klasör seçin.

backup:
  exportText: Yedek; sonuçlarınızı, oyunlarınızı ve ayarlarınızı başka bir tarayıcıya taşır. Uzantıyı kaldırmak oyunlarınızı buradan, Chrome’da ise eşitlenen bütün bilgisayarlardan siler. Önce yedek alın veya eşitlemeyi açıp eşitleme kodunuzu saklayın.
  saveFile: Dosya kaydet
  copyCode: Kod kopyala
  code: Yedek kodu
  field: Bir yedek kodu yapıştırın
  check: Kodu kontrol et
  chooseFile: Dosya seç
  previewTitle: 'Bu yedek şunları ekleyecek:'
  nothingNew: Bu yedekteki her şey zaten burada var.
  addPlayed: Oynanan oyunlar
  addWon: Kazanılan oyunlar
  addDailies: Çözülen günlük eller
  addGames: Süren oyunlar
  addSettings: Ayarlar
  addHistory: Hamleleriyle oyunlar
  addLinks: Bağlantılar
  addPuzzles: Bulmacalar
  asks: Burada zaten süren bir oyun var. Hangisinin kalacağı masada sorulacak.
  partial: Bu metindeki başka bir yedek okunamadığı için alınmadı.
  resetHistory: Oyun geçmişini ve hamleleri de sil
  import: İçe aktar
  checking: Yedek kontrol ediliyor…
  importing: Yedek içe aktarılıyor…
  imported: Yedek içe aktarıldı.
  empty: İçe aktarılacak bir şey yok. Bir kod yapıştırın veya dosya seçin.
  tooLarge: 'Bu, yedek olamayacak kadar büyük. Sınır: {size}.'
  truncated: Bu yedek eksik. Tamamını kopyalayıp yeniden deneyin.
  damaged: Bu yedek bozuk, okunamıyor.
  foreign: Bu bir Eight Off yedeği değil.
  newer: Bu yedek daha yeni bir sürümden. Önce uzantıyı güncelleyin.
  failed: Tarayıcı kayıt yapamadı; hiçbir şey değişmedi.
  reset: İstatistikleri sıfırla
  resetTitle: Bütün istatistikler sıfırlansın mı?
  resetText: Sonuçlar, seriler, merdiven ve çözülen günlük eller, eşitlenen cihazlarınızda da sıfırlanır. Bir yedek bunları geri getirebilir.
  resetBackup: Önce yedek al
  resetConfirm: Sıfırla
  resetDone: İstatistikler sıfırlandı.
  pageTitle: Yedekle ve geri yükle
  pageText: Geri yüklemek için “Dosya seç” düğmesine basıp yedeğinizi seçin. Bir şey değişmeden önce neler ekleneceğini görürsünüz.
  saving: Yedeğiniz tarayıcının indirilenlerine gitti. Nereye kaydedileceği sorulursa bu sekmeyi kapatmadan yanıtlayın.
  importedAsks: 'Yedek içe aktarıldı. Masada iki oyun bekliyor: hangisinin kalacağını orada seçin.'
  eraseDone: İstatistikler sıfırlandı, geçmiş silindi.
  addLadder: Merdiven oyunları

popup:
  continue: Devam et
  progress: '{count, plural, one {# hamle} other {# hamle}} · {time}'
  untouched: Oynamaya hazır
  finished: Kazanıldı
  practice: Alıştırma
  choice: İki oyun seçiminizi bekliyor

settings:
  language: Dil
  browserLanguage: Otomatik ({name})
  theme: Tema
  system: Sistem
  light: Açık
  dark: Koyu
  table: Masa
  felt: Çuha
  ocean: Okyanus
  plum: Mürdüm
  clay: Toprak
  slate: Füme
  speed: Animasyon
  'off': Kapalı
  slow: Yavaş
  normal: Normal
  fast: Hızlı
  fourColour: Dört renkli deste
  leftHanded: Solaklar için düzen
  ease: Gözler ve eller
  largePrint: Büyük yazı
  clickToPlace: Tıklayıp al, tıklayıp bırak
  play: Oyun
  autoplay: Kartları temel yığınlara otomatik taşı
  hideTimer: Süreyi gizle
  sounds: Hafif sesler
  liveVerdict: Oyunun hâlâ kazanılıp kazanılamayacağını göster
  shortcuts: Tek tuşlu kısayollar
  badge: Galibiyet serisini araç çubuğu simgesinde göster
  cover: Yeni sekmelerde oyunu gizle
  coverFooter: Chrome’un yeni sekmesinin altındaki çubuk, oyun gizliyken de adını gösterir. O çubuğu gizlemek için üstüne sağ tıklayın.
  newTab: Yeni sekme
  opensWith: Yeni sekmede açılan
  game: Oyunum
  daily: Bugünün eli
  puzzle: Bulmaca
  start: Saat ve bağlantılar
  clock: Saat
  auto: Otomatik
  hours12: 12 saat
  hours24: 24 saat
  links: Bağlantılar, yer işaretleri ve arama
  look: Görünüm
  streaks: Seriler
  data: Oyunlarınızı saklayın

photo:
  title: Fotoğrafınız
  choose: Fotoğraf seç
  change: Değiştir
  working: Hazırlanıyor…
  remove: Kaldır
  onTable: Kartların arkasında da
  help: Saatin arkasında görünür ve bu cihazda kalır. En çok {megabytes, number} MB ve {megapixels, plural, one {# megapiksel} other {# megapiksel}}.

photoProblem:
  empty: Bu dosya boş.
  tooManyBytes: Bu dosya çok büyük. Sınır {megabytes, number} MB.
  tooManyPixels: Bu resim çok büyük. Sınır {megapixels, plural, one {# megapiksel} other {# megapiksel}}.
  notPicture: Bu dosya tarayıcının okuyabildiği bir resim değil. JPEG, PNG, WebP veya AVIF seçin.
  heic: Bu fotoğraf, tarayıcının okuyamadığı HEIC biçiminde. Önce JPEG olarak kaydedin.
  damaged: Tarayıcı bu resmi okuyamadı. Dosya bozuk veya eksik olabilir.
  notSaved: Tarayıcı fotoğrafı kaydedemedi. Disk dolu olabilir.

stall:
  text: Bu oyun birkaç gündür bekliyor.
  ask: Hâlâ kazanılabilir mi?

links:
  title: Bağlantılar
  andSearch: Bağlantılar ve arama
  addYours: Bağlantılarınızı ekleyin
  edit: Bağlantıları düzenle
  more: Diğer bağlantılar
  all: Tümü
  none: Her gün açtığınız siteler bir tık uzağınızda olsun.
  address: Adres
  name: Ad (isteğe bağlı)
  add: Ekle
  save: Kaydet
  undo: Geri al
  change: 'Düzenle: {name}'
  remove: 'Kaldır: {name}'
  move: 'Taşı: {name}'
  moveHelp: Sırayı değiştirmek için tutamacı sürükleyin veya üstündeyken ok tuşlarına basın.
  added: '{name} eklendi.'
  addedSeveral: 'Eklenen bağlantı: {total, number}.'
  saved: '{name} kaydedildi.'
  removed: '{name} kaldırıldı.'
  moved: '{name} artık {total} bağlantı içinde {place}. sırada.'
  options: Yeni sekmelerde
  showLinks: Bağlantıları göster
  topSites: Sık ziyaret edilenler
  showTopSites: En çok ziyaret edilen siteler
  showIcons: Tarayıcıdaki site simgeleri
  showSearch: Arama kutusu
  symbol: Harf veya emoji
  dropHelp: Bir adres listesi de yapıştırabilir veya sayfaya bir bağlantı bırakabilirsiniz.
  leftOut: 'Eklenmeyen: {total, number}.'
  offerIcons: Her sitenin kendi simgesi gösterilsin mi? Ziyaret ettiğiniz sitelerinki tarayıcıda var; hiçbir şey indirilmez.
  useIcons: Simgeleri göster
  keepLetters: Harfler kalsın
  privacy: Bağlantılarınız eşitlenir. Yer işaretleri, en çok ziyaret edilen siteler ve simgeler bu tarayıcıda kalır; tarayıcı önce size sorar.
  denied: Tarayıcı izin vermedi.
  hide: 'Gizle: {name}'
  unhide: Gizlenen siteleri yine göster
  search: Ara
  browserTab: Tarayıcının yeni sekmesi

linkRefusal:
  empty: example.com gibi bir adres yazın.
  scheme: Yalnızca http ve https adresleri bağlantı olabilir.
  malformed: Bu bir web adresi değil. Adres, example.com veya https://example.com/page gibi olur.
  noEnding: Bu adresin uzantısı yok. example.com örneğindeki gibi ekleyin. Kendi ağınızdaki bir bilgisayar için http:// ile başlayın.
  several: Buraya tek adres girin. Birden çok adres eklemek için üstteki formu kullanın.
  password: Bağlantılar eşitlendiği ve yedeklere girdiği için adrese kullanıcı adı ve şifre yazmayın.
  tooLong: Bir adres en çok {length, plural, one {# karakter} other {# karakter}} olabilir.
  duplicate: Bu adrese zaten bir bağlantınız var.
  tooMany: '{total, plural, one {# bağlantılık} other {# bağlantılık}} yer var. Önce birini kaldırın.'
  noRoom: Adresleriniz toplamda eşitlenemeyecek kadar uzun olur. Uzun birini kısaltın veya kaldırın.
  symbol: Bir kutucuğa iki harf veya bir emoji sığar.
  longList: Bu metin çok uzun. Bir liste en çok {length, plural, one {# karakter} other {# karakter}} olabilir.

bookmarks:
  title: Yer işaretleri
  bar: Yer işaretleri çubuğu
  choose: Gösterilecek klasör
  more: Diğer
  unnamed: Adsız klasör
  leave: '{name} klasöründen çık'
  empty: Bu klasörde web sayfası yok.
  gone: Seçtiğiniz klasör artık yok; yer işaretleri çubuğu gösteriliyor.
  leftOut: Yer işaretleri yalnızca okunur, hiç değiştirilmez. Yalnızca web sayfaları görünür; komutlar, dosyalar ve tarayıcı sayfaları görünmez.

keys:
  title: Tuşlar
  cards: Kartlar
  game: Oyun
  arrows: Kartlar arasında gez
  enter: Kartı oyna
  space: Kartı al veya bırak
  escape: Yerine koy
  columns: Sütundan oyna veya sütuna bırak
  cells: Hücreden oyna veya hücreye bırak
  toCell: Kartı bir hücreye taşı
  needed: Temel yığınlara gereken kartları göster
  cover: Bütün yeni sekmelerde oyunu gizle veya göster
  list: Tuşları listele
  nameEnter: Enter
  nameSpace: Boşluk
  nameEscape: Esc
  nameShift: Shift
  nameControl: Ctrl
  layout: Rakam tuşları, klavye düzeni ne olursa olsun klavyedeki yerlerine göre çalışır.

guide:
  dealTitle: Dağıtım
  dealText: 52 kartın hepsi açıktır. Sekiz sütunda altışar kart bulunur; kalan dördü sekiz hücrenin dördünde başlar. Gizli kart olmadığından, ileriyi düşünerek hemen her el kazanılabilir.
  goalTitle: Amaç
  goalText: Dört temel yığını türüne göre Astan Papaza doldurun. Temel yığına yapılan hamleler sayılmaz. Diğer her hamle bir sayılır; par, eli kazanmaya yeten en az hamle sayısıdır.
  buildTitle: Aynı türde, büyükten küçüğe
  buildText: Bir kart yalnızca kendi türünün bir büyüğünün üstüne konur.
  cellTitle: Hücreler ve boş sütunlar
  cellText: Bir hücre herhangi tek bir kartı alır. Boş sütuna yalnızca Papaz veya Papazla başlayan bir dizi konur.
  runTitle: Dizi taşımak
  runText: Bir dizi, boş hücre sayısından en çok bir kart uzunsa tek seferde taşınır. İki boş hücreyle üç kart taşınabilir. Boş sütunlar bunu artırmaz.
  freecellTitle: FreeCell biliyorsanız
  freecellText: Dört değil sekiz hücreniz var, ama yarısı dolu başlar. Bir kırmızı bir siyah değil, aynı türde dizersiniz; boş sütunlara da yalnızca Papazlar konur.
  strategyTitle: Strateji
  strategyAces: Aslara ulaşmaya çalışın. Küçük kartların en yakında olduğu sütunlardan başlayın.
  strategyRuns: Diziler kurun. Kendi türünün üstüne konan kart hücre gerektirmez.
  strategyCells: Hücreleri boş tutun. Birini doldurmadan önce o kartın nasıl çıkacağını bilin.
  strategyColumns: Boş sütun peşinde koşmayın. Taşınacak Papaz yoksa hiçbir işe yaramazlar.
