language:
  name: Bahasa Indonesia
  direction: ltr
  digits: latn
  serves: [in]
  folders: [id]
  truthWords: [true, false]

extension:
  name: Eight Off Tab Baru
  description: Solitaire Eight Off di setiap tab baru, dengan pembagian harian, petunjuk menuju menang, dan catatan beruntun yang selalu ikut.

listing:
  purpose: 'Halaman tab baru: permainan solitaire Eight Off, dengan tautan Anda di sampingnya.'
  description: |
    Buka tab baru, dan permainan Eight Off Anda sudah ada, persis seperti saat ditinggalkan, dengan tautan Anda di sampingnya. Jalankan satu dua langkah, lalu lanjutkan kegiatan Anda.

    Eight Off adalah kerabat FreeCell: semua kartu terbuka, ada delapan sel, dan kolom disusun dengan kartu sejenis. Cukup dua menit untuk belajar.

    - Setiap pembagian acak bisa dimenangkan, dan ada pembagian harian untuk diselesaikan beruntun.
    - Ulas permainan yang sudah selesai: lihat langkah mana yang merugikan, lalu coba lagi dari sana.
    - Teka-teki singkat, petunjuk beserta alasannya, dan riwayat setiap permainan.
    - Untuk tantangan lebih, ada tangga dengan sel yang makin sedikit, dan maraton teka-teki yang makin sulit.
    - Bookmark dan foto Anda sendiri, tulisan besar, dan tiga puluh bahasa.
    - Satu tombol mengubah halaman menjadi halaman awal polos berisi jam dan tautan Anda.
    - Kemajuan Anda ikut lewat sinkronisasi browser, dan antara Chrome dan Firefox dengan satu kode atau folder WebDAV Anda sendiri.

    Tanpa iklan, tanpa akun, tanpa pelacakan. Bisa dimainkan tanpa internet.

glossary:
  # Card terms checked against Aisleriot and KPatience.
  solitaire: solitaire
  deal: pembagian
  game: permainan
  move: langkah
  suit: jenis
  column: kolom
  cell: sel
  foundation: fondasi
  run: urutan
  par: par
  daily: pembagian harian
  streak: beruntun
  hint: petunjuk
  review: ulasan
  puzzle: teka-teki
  ladder: tangga
  rung: tingkat

page:
  title: Eight Off
  blankTitle: Tab Baru
  uncover: Kembali
  close: Tutup
  cancel: Batal
  dismiss: Tutup
  copied: Disalin
  copyFailed: Gagal menyalin
  play: Main Eight Off

rank:
  ace: As
  two: Dua
  three: Tiga
  four: Empat
  five: Lima
  six: Enam
  seven: Tujuh
  eight: Delapan
  nine: Sembilan
  ten: Sepuluh
  jack: Jack
  queen: Ratu
  king: Raja

suit:
  clubs: Keriting
  diamonds: Wajik
  hearts: Hati
  spades: Sekop

board:
  label: Meja Eight Off
  keysHelp: Tombol panah memilih kartu, Enter memainkannya, dan Spasi mengangkatnya.
  keysList: Tekan tanda tanya untuk melihat semua tombol.
  card: '{rank} {suit}'
  column: kolom {number}
  cell: sel {number}
  foundation: fondasi {suit}
  cardAt: '{card}, {pile}'
  cardUnder: '{card}, {pile}, di bawah {count, number} kartu'
  emptyPile: '{pile}, kosong'

say:
  move: '{card} ke {pile}.'
  autoplay: '{count, number} kartu lagi naik ke fondasi.'
  undo: Langkah diurungkan.
  redo: Langkah dijalankan lagi.
  restart: Kembali ke awal pembagian.
  deal: Pembagian {deal} sudah di meja.
  pickedUp: '{card} diangkat. Pilih tumpukan, lalu tekan Spasi.'
  chosen: '{card} diangkat. Pilih tujuannya.'
  putBack: Dikembalikan.
  needed: 'Berikutnya diperlukan: {cards}.'
  won: Anda menang dalam {count, number} langkah.

refusal:
  onFoundation: Kartu tetap di fondasinya, kecuali langkahnya diurungkan.
  buried: Kartu itu tertindih. Hanya urutan sejenis yang bisa pindah bersama.
  samePile: Kartu itu sudah di sana.
  cellTaken: Satu sel hanya memuat satu kartu.
  oneCardOnly: Ke sana hanya bisa satu kartu sekali jalan.
  kingOnly: Kolom kosong hanya untuk Raja, atau urutan yang diawali Raja.
  wrongSuit: Fondasi itu untuk jenis lain.
  aceOnTop: Tidak ada yang bisa disusun di atas As.
  cellsFull: Tidak ada tempat untuk kartu itu, dan semua sel penuh.
  nowhere: Belum ada tempat untuk kartu itu.
  foundationNeeds: Fondasi itu sekarang memerlukan {card}.
  columnNeeds: Kolom disusun menurun dan sejenis, jadi hanya {card} yang cocok di sana.
  tooLong: Memindahkan {cards, number} kartu perlu {count, number} sel kosong; Anda punya {empty, number}.

notice:
  stuck: Tidak ada langkah lagi.
  stale: Permainan sudah berlanjut di tempat lain, jadi langkah terakhir Anda tidak dijalankan. Inilah posisi terbarunya.
  hint: 'Petunjuk: {card} ke {pile}. {reason} Tekan Petunjuk lagi untuk menjalankannya.'
  lost: Posisi ini tidak bisa dimenangkan.
  noHint: Komputer tidak menemukan jawaban untuk posisi ini.
  rewound: 'Langkah {number} membuat kalah: {card} ke {pile}. Dari sini masih bisa menang.'
  unwinnableDeal: Pembagian ini tidak bisa dimenangkan. Meninggalkannya tidak dihitung kalah.
  practice: 'Latihan: main ulang ini tidak menambah jumlah permainan atau menang beruntun.'
  gaveUp: Pembagian baru. Mau melihat di mana salahnya permainan tadi?
  restarted: Kembali ke awal. Tekan Maju untuk mengembalikan langkah Anda.
  alreadyWon: Kemenangan Anda tetap tercatat. Langkah baru hanya latihan.
  makingPuzzle: Menyiapkan teka-teki…
  winnable: Permainan ini masih bisa dimenangkan.
  unfinishedDaily: Pembagian harian ini belum Anda selesaikan. Tekan Harian untuk pembagian hari ini.
  confirmCell: Kartu diangkat. Pilih sel kosong, atau pilih kartu itu lagi untuk mengembalikannya.
  confirmLast: Setelah itu tidak ada langkah lagi. Jika tetap mau, pilih tempat yang ditandai.
  noDeal: Kartu gagal dibagikan. Coba lagi.
  badDate: Tanggal di tautan ini tidak valid.

verdict:
  winnable: Bisa menang
  unwinnable: Buntu
  unknown: Belum pasti

problem:
  failed: Browser gagal menyimpan perubahan terakhir. Anda bisa terus main, dan penyimpanan dicoba lagi pada langkah berikutnya.
  corrupt: Permainan yang tersimpan tidak terbaca. Datanya disisihkan, dan ini pembagian baru. Jika ada salinannya di sinkronisasi, permainan itu akan kembali.
  newer: Versi ekstensi yang lebih baru menyimpan data di sini. Data itu dibiarkan utuh, jadi perubahan Anda tidak disimpan sampai ekstensi diperbarui.

tip:
  focus: Tab baru dimulai di bilah alamat. Tekan Esc atau klik meja untuk memakai tombol, dan ? untuk daftarnya.
  needed: Klik fondasi untuk melihat letak kartu berikutnya. Bingung? Petunjuk tahu jalan menangnya.
  next: Lanjut
  done: Mengerti
  goal: Pindahkan semua kartu ke empat fondasi, dari As sampai Raja menurut jenisnya. Klik atau seret kartunya.
  lesson: Belajar 2 menit

action:
  toolbar: Kontrol permainan
  undo: Urungkan
  redo: Maju
  hint: Petunjuk
  restart: Ulangi
  newGame: Main baru
  daily: Harian
  statistics: Statistik
  guide: Cara main
  settings: Setelan
  finish: Tuntaskan
  rewind: Kembali ke posisi terakhir yang bisa menang
  withKey: '{action} ({key})'
  puzzle: Teka-teki
  review: Ulasan

figure:
  moves: Langkah
  par: Par
  bestFound: Terbaik
  time: Waktu
  streak: Beruntun

level:
  any: Semua
  easy: Mudah
  medium: Sedang
  hard: Sulit

deal:
  number: Pembagian {deal}
  daily: Harian, {date}
  title: Pilih pembagian
  current: Di meja
  copy: Salin nomor
  field: Nomor atau nama pembagian
  fieldHelp: Kata apa pun bisa menjadi nama pembagian, dan kartunya sama untuk semua orang.
  play: Main
  level: Kesulitan pembagian acak
  random: Pembagian acak
  empty: Ketik nomor atau nama pembagian.
  range: Nomor pembagian adalah bilangan bulat dari 1 sampai {max, number}.
  tooLong: Nama pembagian paling banyak {max, number} karakter.
  readsName: Ini dibaca sebagai nama, bukan nomor. Nama yang sama memberi semua orang pembagian yang sama.

leave:
  title: Tinggalkan permainan ini?
  unseen: Ini tentang permainan Anda sendiri ({deal}), bukan yang sedang tampil.
  loss: Ini akan dihitung kalah.
  streak: Ini akan dihitung kalah, dan memutus {count, number} kemenangan beruntun Anda.
  unwinnable: Pembagian ini tidak bisa dimenangkan, jadi meninggalkannya tidak dihitung kalah.
  daily: Pembagian harian {date} belum Anda selesaikan. Membuka tanggal lain akan menghapus langkah-langkahnya.
  restartTitle: Ulangi pembagian ini?
  restart: Anda sedang memainkannya. Mengulang tidak dihitung kalah, dan tombol Maju mengembalikan langkah Anda.
  stay: Terus main
  confirm: Tinggalkan

offer:
  regular: Anda juga bermain di perangkat lain. Permainan mana yang ingin disimpan?
  daily: Anda juga memainkan pembagian harian di perangkat lain. Permainan mana yang ingin disimpan?
  mine: Yang di perangkat ini
  theirs: Ambil yang lain
  summary: '{deal}, {count, number} langkah'

win:
  title: Anda menang
  titleAtPar: Permainan sempurna
  titleDaily: Pembagian harian selesai
  atPar: Tidak ada cara menang yang lebih singkat.
  overPar: '{count, number} langkah di atas par.'
  overBest: '{count, number} langkah lebih banyak daripada cara terbaik yang ditemukan.'
  atBest: Komputer tidak menemukan yang lebih singkat.
  helped: Menang dengan bantuan, jadi tidak mencetak rekor.
  late: Selesai terlambat, jadi tidak dihitung beruntun.
  replay: Ulangi pembagian ini
  watch: Tonton cara par
  copy: Salin hasil
  today: Pembagian hari ini
  back: Ke permainan saya
  result: 'Eight Off harian, {date}: {moves} dalam {time}'
  resultMoves: '{count, number} langkah'
  resultPar: '{moves} (par {par})'
  resultBest: '{moves} (terbaik yang ditemukan {par})'
  titlePractice: Menang dalam latihan
  reopened: Statistik sudah direset, jadi tanggal ini terbuka lagi. Main ulang akan dihitung.
  pin: Sematkan Eight Off di menu ekstensi browser, agar catatan beruntun Anda terlihat dengan sekali klik.

aid:
  used: Dimainkan dengan {aids}.
  result: '{result}, dengan {aids}'
  column: Dimainkan dengan
  none: tidak ada
  hint: bantuan
  undo: urung langkah
  verdict: tanda “Bisa menang”

honour:
  first: Kemenangan pertama
  time: 'Rekor baru: waktu tercepat'
  moves: 'Rekor baru: langkah tersedikit'
  longest: 'Rekor baru: beruntun terpanjang'
  wins: '{count, number} kali menang beruntun'
  days: '{count, number} hari beruntun'

watch:
  label: Langkah-langkah par
  progress: Langkah {number} dari {total}
  previous: Langkah sebelumnya
  next: Langkah berikutnya
  play: Putar
  pause: Jeda
  stop: Berhenti menonton

explain:
  par: Par adalah jumlah langkah paling sedikit untuk menang. Langkah ke fondasi tidak dihitung.
  cell: Satu kartu apa saja
  needed: Giliran
  marked: Kartu yang ditandai adalah yang berikutnya diperlukan fondasi.

side:
  cell: Sel
  again: Coba lagi

lesson:
  title: Pelajaran
  start: Ikuti pelajaran dua menit
  step: Tahap {number} dari {total}
  skip: Lewati pelajaran
  keys: 'Dengan keyboard: tombol panah memilih kartu, dan Enter memainkannya.'
  stray: Itu boleh, tetapi untuk sekarang ikuti panahnya.
  foundationTitle: Fondasi
  foundationText: Anda menang jika semua kartu sudah di empat fondasi. Tiap fondasi memuat satu jenis, dari As sampai Raja.
  foundationTask: Klik As Sekop, atau seret ke fondasinya.
  pickTask: Klik As Sekop, lalu klik fondasinya.
  cellTitle: Sel
  cellText: Ada delapan sel, masing-masing memuat satu kartu apa saja. Pakailah untuk membuka kartu yang Anda perlukan.
  cellTask: Sembilan Hati menindih sebuah As. Pindahkan ke sel.
  buildTitle: Susun menurun, sejenis
  buildText: Di kolom, kartu hanya bisa ditaruh di atas kartu sejenis yang satu angka lebih tinggi. Ini menghemat sel.
  buildTask: Taruh Tujuh Hati di atas Delapan Hati.
  kingTitle: Raja
  kingText: Kartu yang Anda buka sudah naik, dan satu kolom kosong. Hanya Raja yang bisa mengisinya.
  kingTask: Pindahkan Raja Sekop ke kolom kosong.
  runTitle: Urutan
  runText: Kartu sejenis yang berurutan pindah bersama dalam satu langkah. Anda bisa memindahkan kartu sebanyak sel kosong ditambah satu.
  runTask: Taruh Ratu Sekop di atas Raja. Jack dan Sepuluh akan ikut.
  parTitle: Par
  parText: Par adalah jumlah langkah paling sedikit untuk menang. Langkah ke fondasi tidak dihitung, dan Urungkan serta Petunjuk selalu tersedia.
  parTask: 'Sekarang coba sendiri: buka kartu-kartu Tiga, dan menang dalam dua langkah.'
  doneTitle: Anda sudah bisa
  doneText: Itu saja aturannya. Pembagian Anda sudah menunggu, dan setiap tab baru melanjutkan dari tempat Anda berhenti.
  play: Main

review:
  working: Memeriksa langkah
  overPar: '{count, number} langkah di atas par'
  lostAt: Kalah di langkah {number}
  winnable: Tadi masih bisa menang
  unwinnable: Pembagian ini tidak bisa dimenangkan
  unfinished: Komputer tidak selesai menghitung
  moves: Langkah-langkah permainan
  graph: Langkah terbuang
  move: Langkah {number}
  end: Akhir
  best: Langkah terbaik
  wasted: Membuang {count, number} langkah
  lost: Membuat kalah
  afterLoss: Sudah kalah
  unknown: Belum diketahui
  unproven: '{verdict} (belum terbukti)'
  played: Langkah Anda
  better: Lebih baik
  wayOn: Lanjutannya
  watch: Tonton cara terbaik dari sini
  nextMistake: Kesalahan berikutnya
  retry: Coba lagi dari sini
  back: Kembali ke ulasan
  resume: Lanjutkan percobaan

takeaway:
  title: Pelajarannya
  foundation: Langkah {number} menaruh {card} di tempat lain, padahal bisa naik ke fondasi.
  idle: Langkah {number} hanya menggeser {card}, tanpa membuka apa pun.
  missedBuild: Langkah {number} mengisi sel dengan {card}, padahal ada yang bisa disusun.
  emptyColumn: Langkah {number} mengosongkan kolom, padahal belum ada Raja untuk mengisinya.
  lastCell: Langkah {number} mengisi sel kosong terakhir dengan {card}.
  buried: Langkah {number} membuat {card} menghalangi {needed}, yang sedang diperlukan fondasinya.
  cell: Langkah {number} menaruh {card} di sel.
  build: Langkah {number} menyusun {card} di atas kartu lain.
  king: Langkah {number} memberikan kolom kosong kepada {card}.
  wasted: Itu membuang {count, number} langkah; lebih baik {card} ke {pile}.
  lost: Itu membuat kalah; dengan {card} ke {pile}, Anda masih bisa menang.
  onCourse: Tidak ada langkah yang terbuang, dan tinggal {count, number} langkah lagi untuk menang.
  flawless: 'Tidak ada langkah yang terbuang: tidak ada cara menang yang lebih singkat.'
  unwinnable: Tidak ada langkah yang salah, karena pembagian ini memang tidak bisa dimenangkan.
  unproven: Komputer tidak bisa membuktikan ada langkah yang salah.

retry:
  title: Coba lagi dari langkah {number}
  free: Ini tidak dihitung, dan permainan Anda tetap menunggu.
  wonAtPar: Menang tepat par
  before: Dalam permainan aslinya, Anda memakai {count, number} langkah dari sini.
  saved: Itu {count, number} langkah lebih sedikit daripada permainan aslinya.
  rescued: Anda memenangkan permainan yang tadinya lepas.

puzzle:
  number: Teka-teki {number}
  winIn: Menang dalam {count, number} langkah
  free: Langkah ke fondasi tidak dihitung.
  right: Benar. Tinggal {count, number} langkah.
  wasted: 'Bukan itu: perlu {count, number} langkah lebih banyak.'
  lost: 'Bukan itu: Anda akan kalah.'
  takeBack: Tarik kembali
  solved: Terpecahkan
  count: Teka-teki terpecahkan
  next: Teka-teki berikutnya
  own: Dari permainan Anda ({count, number})
  ownTitle: Pembagian Anda {deal}, langkah {number}
  ownTask: Temukan langkah terbaik
  ownText: Anda pernah salah di sini. Satu langkah cukup untuk memecahkannya.
  helped: Terpecahkan dengan petunjuk, jadi tidak dihitung.
  later: Nanti akan muncul lagi, untuk dicoba dari awal.

run:
  rules: Tiap teka-teki lebih sulit dari sebelumnya. Tanpa petunjuk, tanpa urung langkah, dan maraton berakhir setelah tiga kali gagal.
  missed: Gagal
  wrong: Setelah langkah itu, tujuannya tidak tercapai lagi.
  over: Maraton berakhir
  record: Ini maraton terbaik Anda.
  solved: Berhasil
  misses: Gagal
  best: Terbaik
  hardness: Kesulitan
  answer: Tonton jawabannya
  again: Maraton baru

ladder:
  title: Tangga
  rung: Tingkat
  onRung: Tingkat {number}
  game: Tangga, tingkat {number}
  cells: '{count, number} sel'
  rules: Tanpa urung langkah dan tanpa petunjuk. Setiap pembagian bisa dimenangkan, dan kalah berarti turun satu tingkat.
  toClimb: Menang {count, number} kali lagi berturut-turut untuk naik tingkat.
  top: Ini tingkat tertinggi. Kemenangan beruntun tetap dihitung.
  won: Menang. {onward}
  climbed: Naik ke tingkat {number}, dengan sel berkurang satu.
  lost: Kalah. Anda di tingkat {number}. Ulasan menunjukkan cara menangnya.
  fell: Kalah. Turun ke tingkat {number}. Ulasan menunjukkan cara menangnya.
  contested: Pembagian ini dimainkan di dua browser. Langkah yang lebih dulu yang dihitung, jadi permainan berlanjut dari sini.
  run: Beruntun
  bestRun: Terbaik
  giveUp: Menyerah
  giveUpTitle: Menyerah di permainan ini?
  giveUpText: Ini akan dihitung kalah, dan Anda turun ke tingkat {number}.
  next: Pembagian berikutnya

modes:
  title: Cara main lainnya
  ladderText: Sel dikurangi, tanpa urung
  run: Maraton teka-teki
  runText: Sampai tiga kali gagal

share:
  action: Bagikan
  hint: Menyalin skor Anda dan tantangan, tanpa membocorkan jawaban
  result: 'Eight Off: {moves} dalam {time}'
  challenge: Bisa menang dalam kurang dari {count, number} langkah?
  toBeat: 'Kalahkan: {count, number} langkah'
  beaten: Anda mengalahkan skor {count, number} langkah.
  matched: Anda menyamai skor {count, number} langkah.
  best: 'Terbaik Anda di pembagian ini: {count, number} langkah'
  neverWon: Anda pernah memainkan pembagian ini, tetapi belum menang.
  challengeAtPar: Bisa menyamai {count, number} langkah?
  toMatch: 'Samai: {count, number} langkah'
  helped: Anda mencapai {count, number} langkah dengan bantuan, jadi tidak dihitung.

history:
  title: Riwayat
  open: Riwayat dan tren
  games: Permainan
  count: '{count, number} permainan'
  reading: Membaca permainan lama…
  date: Tanggal
  deal: Pembagian
  name: Nama
  level: Kesulitan
  result: Hasil
  overPar: Di atas par
  seconds: Detik
  actions: Tindakan
  all: Semua
  kind: Macam permainan
  regular: Biasa
  review: Ulas
  replay: Main ulang
  noMoves: Langkah tak disimpan
  noMatch: Tidak ada permainan yang cocok dengan filter ini.
  notKept: Permainan itu tidak ada di riwayat browser ini.
  unreadable: Beberapa permainan tidak terbaca, jadi tidak ditampilkan.
  export: Ekspor CSV
  separator: Pemisah
  comma: dengan koma
  semicolon: dengan titik koma
  separatorHelp: Jika lembar kerja Anda menampilkan semuanya dalam satu kolom, pilih yang satunya.
  trends: Tren
  overall: Keseluruhan
  byLevel: Per kesulitan
  table: Tabel
  hour: Per jam
  day: Per hari
  week: Per minggu
  month: Per bulan
  year: Per tahun
  winRateNote: Permainan biasa
  overParNote: Kemenangan biasa tanpa bantuan
  trend: '{series}: dari {first} ({from}) menjadi {last} ({to}).'
  noTrend: Belum ada permainan seperti itu.
  emptyText: Setiap permainan yang Anda menangkan atau tinggalkan akan tercantum di sini, siap diulas.

mistakes:
  title: Kesalahan paling merugikan
  reviewed: 'Permainan terakhir yang diulas: {count, number}'
  lost: Kalah {count, number} kali
  puzzles: Teka-teki ({count, number})
  later: Nanti ada lagi
  foundation: Langkah ke fondasi terlewat
  idle: Langkah yang tidak membuka apa pun
  missedBuild: Memakai sel, bukan menyusun
  emptyColumn: Kolom dikosongkan tanpa Raja
  lastCell: Sel terakhir diisi
  buried: Kartu yang diperlukan tertindih
  cell: Salah kartu di sel
  build: Salah menyusun
  king: Salah memindahkan Raja

reason:
  foundation: Langkah ke fondasi tidak dihitung, dan selalu aman.
  free: Ini membuka {card}, yang langsung naik.
  dig: Ini membuka jalan ke {card}, yang naik dalam {moves, number} langkah.
  landing: Dengan ini {card} bisa ditaruh di atas {onto} dalam {moves, number} langkah.
  column: Ini mengosongkan kolom untuk {card} dalam {moves, number} langkah.
  cell: Ini mengosongkan sel untuk mencapai {card}, yang naik dalam {moves, number} langkah.
  win: Ini membawa kemenangan dalam {count, number} langkah.

stats:
  played: Dimainkan
  won: Menang
  winRate: Rasio menang
  streak: Menang beruntun
  bestStreak: Rekor beruntun
  bestTime: Waktu tercepat
  averageTime: Rata-rata waktu
  fewestMoves: Langkah tersedikit
  winsAtPar: Menang tepat par
  overPar: Rata-rata di atas par
  dailyStreak: Hari beruntun
  bestDailyStreak: Rekor hari beruntun
  recentSummary: Permainan terbaru, {won, number} menang dan {lost, number} kalah
  resultWon: Menang
  resultHelped: Menang dibantu
  resultLost: Kalah
  emptyTitle: Belum ada permainan selesai
  emptyText: Buka tab baru dan mainkan beberapa langkah. Kemenangan dan catatan beruntun Anda akan terkumpul di sini.
  onlyDailies: Angka ini untuk permainan biasa. Pembagian harian Anda ada di kalender.
  unreadable: Browser tidak bisa membaca statistik Anda.
  corrupt: Beberapa hasil yang tersimpan tidak terbaca. Datanya tetap disimpan, dan bisa dipulihkan lewat cadangan atau sinkronisasi.
  newer: Hasil Anda disimpan oleh versi ekstensi yang lebih baru. Perbarui untuk melihatnya.
  tabResults: Hasil
  tabDaily: Harian
  tabBackup: Cadangan
  whatCounts: Kemenangan dengan bantuan masuk rata-rata waktu, tetapi tidak masuk waktu tercepat, langkah tersedikit, atau angka par.
  unhelpedStreak: Beruntun tanpa bantuan
  bestUnhelpedStreak: Rekor tanpa bantuan

calendar:
  previous: Bulan sebelumnya
  next: Bulan berikutnya
  todayDone: Pembagian hari ini sudah selesai.
  todayOpen: Pembagian hari ini belum selesai.
  play: Mainkan
  solved: Selesai
  late: Selesai terlambat
  day: '{date}: {state}'

rest:
  title: Hari istirahat
  help: Tidak memutus hari beruntun, dan tetap dihitung jika pembagiannya selesai.
  day: Hari istirahat
  offer: Jadikan {days} hari istirahat, dan catatan Anda kembali menjadi {count, number} hari beruntun.
  accept: Pulihkan hari beruntun
  decline: Tidak, terima kasih

sync:
  unavailable: Sinkronisasi tidak tersedia di browser ini. Permainan Anda tersimpan di sini, dan nanti akan dicoba lagi.
  quota: Ruang sinkronisasi browser penuh atau sibuk. Permainan Anda tersimpan di sini, dan nanti akan dicoba lagi.
  failed: Sinkronisasi gagal. Permainan Anda tersimpan di sini, dan nanti akan dicoba lagi.
  newer: Perangkat lain memakai versi yang lebih baru. Perbarui yang ini untuk melihat semua permainannya.

syncPage:
  title: Sinkronisasi
  browser: Sinkronisasi bawaan browser
  reaches: Jika sinkronisasi ekstensi aktif, statistik, permainan, setelan, tautan, dan riwayat terbaru Anda dibawa ke {browser} di komputer Anda yang lain.
  reachesNot: Cara ini tidak menjangkau browser merek lain, dan halaman ini tidak bisa tahu apakah sudah aktif.
  uninstall: Menghapus ekstensi akan menghapus permainan Anda di sini, dan di Chrome pada semua komputer yang tersinkron. Simpan cadangan dulu, atau aktifkan sinkronisasi dan simpan kodenya.
  backup: Simpan cadangan
  received: 'Terakhir diterima: {time}'
  nothingReceived: Belum ada yang diterima
  devices: Browser Anda
  noDevices: Belum ada kabar dari browser lain.
  thisOne: Browser ini
  played: 'Terakhir main: {time}'
  notPlayed: Belum pernah main
  rename: Ganti nama {name}

join:
  title: Apakah ini permainan Anda?
  games: 'Permainan ditemukan: {games, number}'
  browsers: 'Dari: {names}'
  text: Semuanya belum ada di browser ini. Jika bergabung, semuanya disatukan dengan permainan di sini dan tidak bisa dipisahkan lagi. Jika ini milik orang lain, batalkan.
  confirm: Ya, gabungkan

syncCode:
  title: Satu permainan di semua browser Anda
  titleOn: Sinkronisasi dengan kode sudah aktif
  where: Permainan, tautan, dan setelan Anda dikirim ke beberapa server umum, setelah dienkripsi di perangkat ini agar tak seorang pun di sana bisa membacanya. Seperti situs web mana pun, server itu melihat alamat jaringan Anda.
  first: 1. Di browser pertama, ambil kode
  make: Sinkronkan browser saya
  second: 2. Di tiap browser lain, masukkan kode itu
  join: Gabung
  next: 'Di browser Anda yang lain, buka halaman ini dan masukkan kode ini:'
  copy: Salin kode
  save: Simpan sebagai file
  fileText: Ini kode sinkronisasi Anda untuk Eight Off Tab Baru. Masukkan di halaman Sinkronisasi pada browser mana pun untuk membawa permainan Anda ke sana.
  holder: 'Rahasiakan: siapa pun yang punya kode ini bisa membaca dan mengubah kemajuan Anda. Setelah pasang ulang, kode ini mengembalikan permainan Anda.'
  show: Tampilkan kode
  current: 'Server yang dipastikan menyimpan data terbaru browser ini: {count, number} dari {all, number}'
  sending: Masih mengirim. Riwayat yang panjang dikirim sedikit demi sedikit selama browser terbuka.
  working: Menghubungi server…
  change: Ganti kode
  changeTitle: Ganti kode?
  changeText: Sejak itu perangkat yang hilang tidak menerima data baru, dan server diminta membuang data lama. Permainan Anda tetap di sini. Tiap browser Anda yang lain akan memerlukan kode baru.
  leave: Hentikan sinkronisasi
  leaveText: Semuanya tetap ada di browser ini.
  noArchive: Server dikelola sukarelawan dan bukan arsip, jadi simpanlah cadangan sesekali. Server menerima setidaknya {games, number} permainan terbaru dari riwayat Anda.
  toWebdav: Pakai WebDAV
  heard: 'Kabar terakhir: {time}'

codeProblem:
  noCode: Masukkan kode yang tampil di browser pertama Anda.
  shortCode: Terlalu pendek. Kode terdiri dari 32 huruf dan angka.
  mistyped: Kode itu salah ketik, atau bukan kode sinkronisasi. Cocokkan dengan yang ada di browser pertama Anda.
  severalCodes: Teks itu berisi lebih dari satu kode. Masukkan satu saja yang Anda mau.
  longText: Teks itu terlalu panjang. Masukkan kodenya saja.
  noData: Kodenya benar, tetapi server belum menyimpan datanya. Buka tab baru di browser yang membuatnya, tunggu sebentar, lalu coba lagi.
  codeChanged: Kode ini sudah diganti di browser lain. Masukkan kode baru dari sana. Permainan Anda aman di sini.
  password: Kode yang tersimpan di browser ini rusak. Masukkan lagi. Permainan Anda aman di sini.
  permission: Izin browser untuk mengirim data ini ditolak atau dicabut. Izinkan agar bisa sinkron.
  clock: Jam komputer ini salah, jadi server menolak datanya. Atur tanggal, jam, dan zona waktu, lalu coba lagi.
  unreachable: Tidak ada server yang bisa dihubungi. Mungkin internet Anda terputus, atau firewall memblokirnya. Permainan Anda bisa dibawa lewat cadangan atau WebDAV.
  refused: Saat ini tidak ada server yang menerima data browser ini. Nanti akan dicoba lagi. Permainan Anda bisa dibawa lewat cadangan atau WebDAV.

relayList:
  title: Lanjutan
  help: Daftar server (relai Nostr), satu per baris. Browser-browser Anda harus punya setidaknya satu yang sama.
  save: Simpan daftar
  reset: Kembali ke daftar standar
  notRelay: “{word}” bukan alamat relai. Bentuknya harus seperti wss://relay.example.com.
  insecureRelay: “{word}” tidak memakai sambungan terenkripsi. Pakai alamat yang diawali wss://.
  manyRelays: Daftar ini memuat paling banyak {most, number} server.

relayState:
  current: Datanya terbaru
  waiting: Belum menjawab
  sending: Mengirim
  unreachable: Tak bisa dihubungi
  busy: Meminta menunggu
  clock: Menyatakan jam salah
  refused: Menolak data

webdav:
  title: Folder WebDAV Anda
  intro: Satu folder di Nextcloud, NAS, atau layanan WebDAV Anda membawa semuanya, termasuk seluruh riwayat, antara Chrome, Edge, dan Firefox. Sambungkan sekali di tiap browser.
  address: Alamat folder atau Nextcloud
  user: Nama pengguna
  password: Sandi aplikasi
  passwordStays: Sandi hanya disimpan di browser ini.
  copies: Jika riwayat Anda hapus, riwayat itu juga hilang dari folder WebDAV. Namun server seperti Nextcloud menyimpan salinan di tempat sampah dan di versi lama file, sampai Anda menghapusnya di sana.
  connect: Sambungkan
  working: Menghubungi server…
  syncNow: Sinkronkan sekarang
  disconnect: Putuskan
  allow: Izinkan akses
  open: Buka alamatnya
  reached: 'Kontak terakhir: {time}'
  retry: 'Dicoba lagi: {time}'

webdavProblem:
  address: Itu bukan alamat web. Bentuknya harus seperti https://cloud.example.com.
  insecure: Pakai alamat https. Dengan http, orang lain bisa membaca sandi Anda.
  loginInAddress: Keluarkan nama pengguna dan sandi dari alamat, lalu isikan di kotaknya masing-masing.
  userName: Nama pengguna tidak boleh berisi titik dua.
  permission: Izin browser untuk menghubungi server ini ditolak atau dicabut. Izinkan agar bisa sinkron.
  password: Nama pengguna atau sandi salah. Tidak akan dicoba lagi sampai Anda memasukkannya kembali.
  loginKind: Server tidak menerima cara masuk ini (autentikasi Basic). Pakai sandi aplikasi, atau aktifkan cara ini di sana.
  unreadable: Server menampilkan daftar file di folder, tetapi pengguna ini tidak boleh membaca semuanya. Izinkan unduhan di sana.
  shares: Tidak ada yang bisa disimpan di alamat ini, karena isinya hanya daftar folder. Tambahkan nama folder yang boleh Anda tulisi.
  payment: Penyedia meminta pembayaran. Pastikan paket Anda mencakup WebDAV dan belum habis.
  downloadRedirect: Server mengalihkan unduhan ke host lain, yang tidak bisa dibaca browser ini. Atur server agar mengirim file sendiri (sering disebut proxy).
  forbidden: Server menolak akses pengguna ini ke folder. Periksa alamat dan hak aksesnya.
  notWebdav: Ini halaman web, bukan folder WebDAV. Cari alamat WebDAV di setelan server Anda.
  redirect: Server mengalihkan ke alamat lain. Sambungkan dengan alamat itu, jika Anda memercayainya.
  certificateOrAway: Sertifikat server tidak tepercaya, atau server tidak bisa dihubungi. Buka alamatnya, dan browser akan memberi tahu sebabnya.
  unreachable: Server tidak bisa dihubungi. Periksa jaringan dan alamatnya.
  timeout: Server terlalu lama menjawab. Coba lagi nanti.
  readOnly: Folder itu hanya bisa dibaca. Izinkan penulisan, atau pilih folder lain.
  full: Server penuh. Kosongkan sebagian ruang di sana.
  uploadLimit: Server menolak file karena terlalu besar. Naikkan batas unggahnya.
  hugeReply: Jawaban server terlalu besar. Pilih folder lain.
  busy: Server sibuk dan meminta menunggu. Coba lagi nanti.
  serverError: Server melaporkan kesalahan. Coba lagi nanti.
  notKept: Server tidak menyimpan file sebagaimana ditulis. Periksa server, atau pilih folder lain.

backup:
  exportText: Cadangan membawa hasil, permainan, dan setelan Anda ke browser lain. Menghapus ekstensi akan menghapus permainan Anda di sini, dan di Chrome pada semua komputer yang tersinkron. Simpan cadangan dulu, atau aktifkan sinkronisasi dan simpan kodenya.
  saveFile: Simpan file
  copyCode: Salin kode
  code: Kode cadangan
  field: Tempel kode cadangan
  check: Periksa kode
  chooseFile: Pilih file
  previewTitle: 'Cadangan ini akan menambahkan:'
  nothingNew: Semua isi cadangan ini sudah ada di sini.
  addPlayed: Permainan dimainkan
  addWon: Permainan dimenangkan
  addDailies: Pembagian harian selesai
  addGames: Permainan berjalan
  addSettings: Setelan
  addHistory: Permainan beserta langkahnya
  addLinks: Tautan
  addPuzzles: Teka-teki
  asks: Di sini sudah ada permainan yang berjalan. Di meja, Anda akan ditanya mana yang disimpan.
  partial: Cadangan lain dalam teks ini tidak terbaca, jadi dilewati.
  resetHistory: Hapus juga riwayat permainan dan langkahnya
  import: Impor
  checking: Memeriksa cadangan…
  importing: Mengimpor cadangan…
  imported: Cadangan sudah diimpor.
  empty: Tidak ada yang bisa diimpor. Tempel kode atau pilih file.
  tooLarge: Itu terlalu besar untuk sebuah cadangan. Batasnya {size}.
  truncated: Cadangan itu terpotong. Salin seluruhnya, lalu coba lagi.
  damaged: Cadangan itu rusak dan tidak terbaca.
  foreign: Itu bukan cadangan Eight Off.
  newer: Cadangan itu dari versi yang lebih baru. Perbarui ekstensi dulu.
  failed: Penyimpanan browser gagal, dan tidak ada yang berubah.
  reset: Reset statistik
  resetTitle: Reset semua statistik?
  resetText: Hasil, catatan beruntun, tangga, dan pembagian harian yang selesai kembali ke nol, juga di perangkat yang tersinkron. Cadangan bisa mengembalikannya.
  resetBackup: Simpan cadangan dulu
  resetConfirm: Reset
  resetDone: Statistik sudah direset.
  pageTitle: Cadangkan dan pulihkan
  pageText: Untuk memulihkan, tekan “Pilih file” lalu pilih cadangan Anda. Anda akan melihat apa yang ditambahkan sebelum ada yang berubah.
  saving: Cadangan Anda sudah masuk ke unduhan browser. Jika ditanya tempat menyimpannya, jawab dulu sebelum menutup tab ini.
  importedAsks: 'Cadangan sudah diimpor. Dua permainan menunggu di meja: pilih di sana mana yang disimpan.'
  eraseDone: Statistik sudah direset, dan riwayat sudah dihapus.
  addLadder: Permainan tangga

popup:
  continue: Lanjutkan
  progress: '{count, number} langkah · {time}'
  untouched: Siap dimainkan
  finished: Menang
  practice: Latihan
  choice: Dua permainan menunggu pilihan Anda

settings:
  language: Bahasa
  browserLanguage: Otomatis ({name})
  theme: Tema
  system: Sistem
  light: Terang
  dark: Gelap
  table: Meja
  felt: Hijau
  ocean: Biru
  plum: Ungu
  clay: Cokelat
  slate: Abu-abu
  speed: Animasi
  'off': Mati
  slow: Lambat
  normal: Normal
  fast: Cepat
  fourColour: Kartu empat warna
  leftHanded: Tata letak kidal
  ease: Mata dan tangan
  largePrint: Tulisan besar
  clickToPlace: Klik untuk angkat, klik untuk taruh
  play: Permainan
  autoplay: Naikkan kartu ke fondasi otomatis
  hideTimer: Sembunyikan waktu
  sounds: Suara lembut
  liveVerdict: Tampilkan apakah masih bisa menang
  shortcuts: Pintasan satu tombol
  badge: Menang beruntun di ikon toolbar
  cover: Samarkan tab baru
  coverFooter: Bilah di bawah tab baru Chrome menyebut nama permainan ini, juga saat disamarkan. Klik kanan bilah itu untuk menyembunyikannya.
  newTab: Tab baru
  opensWith: Tab baru dibuka dengan
  game: Permainan saya
  daily: Pembagian hari ini
  puzzle: Teka-teki
  start: Jam dan tautan
  clock: Jam
  auto: Otomatis
  hours12: 12 jam
  hours24: 24 jam
  links: Tautan, bookmark, dan pencarian
  look: Tampilan
  streaks: Catatan beruntun
  data: Amankan permainan Anda

photo:
  title: Foto Anda
  choose: Pilih foto
  change: Ganti
  working: Menyiapkan…
  remove: Hapus
  onTable: Juga di belakang kartu
  help: Foto tampil di belakang jam, dan tetap di perangkat ini. Paling besar {megabytes, number} MB dan {megapixels, number} megapiksel.

photoProblem:
  empty: File itu kosong.
  tooManyBytes: File itu terlalu besar. Batasnya {megabytes, number} MB.
  tooManyPixels: Gambar itu terlalu besar. Batasnya {megapixels, number} megapiksel.
  notPicture: File itu bukan gambar yang bisa dibaca browser. Pilih JPEG, PNG, WebP, atau AVIF.
  heic: Foto itu berformat HEIC, yang tidak bisa dibaca browser. Simpan dulu sebagai JPEG.
  damaged: Browser tidak bisa membaca gambar itu. Filenya mungkin rusak atau tidak lengkap.
  notSaved: Browser tidak bisa menyimpan foto. Mungkin disknya penuh.

stall:
  text: Permainan ini sudah menunggu beberapa hari.
  ask: Masih bisa menang?

links:
  title: Tautan
  andSearch: Tautan dan pencarian
  addYours: Tambahkan tautan Anda
  edit: Ubah tautan
  more: Tautan lainnya
  all: Lihat semua
  none: Buka situs langganan Anda dengan sekali klik.
  address: Alamat
  name: Nama (boleh kosong)
  add: Tambah
  save: Simpan
  undo: Urungkan
  change: Ubah {name}
  remove: Hapus {name}
  move: Pindahkan {name}
  moveHelp: Untuk mengubah urutan, seret pegangannya atau tekan tombol panah di sana.
  added: '{name} ditambahkan.'
  addedSeveral: 'Tautan ditambahkan: {total, number}.'
  saved: '{name} disimpan.'
  removed: '{name} dihapus.'
  moved: '{name} kini di urutan {place} dari {total}.'
  options: Di tab baru
  showLinks: Tampilkan tautan
  topSites: Sering dibuka
  showTopSites: Situs yang sering dibuka
  showIcons: Ikon situs dari browser
  showSearch: Kotak pencarian
  symbol: Huruf atau emoji
  dropHelp: Anda juga bisa menempel daftar alamat, atau menyeret tautan ke halaman ini.
  leftOut: 'Tidak ditambahkan: {total, number}.'
  offerIcons: Tampilkan ikon tiap situs? Browser sudah punya ikon situs yang Anda kunjungi, jadi tidak ada yang diunduh.
  useIcons: Tampilkan ikon
  keepLetters: Tetap huruf
  privacy: Tautan Anda disinkronkan. Bookmark, situs yang sering dibuka, dan ikon tetap di browser ini, yang akan meminta izin Anda dulu.
  denied: Browser tidak memberi izin.
  hide: Sembunyikan {name}
  unhide: Tampilkan lagi situs tersembunyi
  search: Cari
  browserTab: Tab baru browser

linkRefusal:
  empty: Ketik alamat, misalnya example.com.
  scheme: Hanya alamat http dan https yang bisa menjadi tautan.
  malformed: Itu bukan alamat web. Bentuknya seperti example.com atau https://example.com/page.
  noEnding: Alamat itu tidak punya akhiran. Tambahkan, seperti pada example.com. Untuk komputer di jaringan Anda sendiri, awali dengan http://.
  several: Masukkan satu alamat saja di sini. Untuk menambah beberapa, pakai isian di atas.
  password: Jangan sertakan nama pengguna dan sandi di alamat, karena tautan disinkronkan dan masuk ke cadangan.
  tooLong: Alamat paling banyak {length, number} karakter.
  duplicate: Anda sudah punya tautan ke alamat itu.
  tooMany: Tempatnya hanya cukup untuk {total, number} tautan. Hapus satu dulu.
  noRoom: Gabungan alamat Anda terlalu panjang untuk disinkronkan. Pendekkan atau hapus satu yang panjang.
  symbol: Satu kotak hanya muat dua huruf atau satu emoji.
  longList: Teks itu terlalu panjang. Daftar paling banyak {length, number} karakter.

bookmarks:
  title: Bookmark
  bar: Bilah bookmark
  choose: Folder yang ditampilkan
  more: Lainnya
  unnamed: Folder tanpa nama
  leave: Keluar dari {name}
  empty: Tidak ada halaman web di folder ini.
  gone: Folder pilihan Anda sudah tidak ada, jadi bilah bookmark yang tampil.
  leftOut: Bookmark hanya dibaca, tidak pernah diubah. Hanya halaman web yang tampil, bukan bookmarklet, file, atau halaman browser.

keys:
  title: Tombol
  cards: Kartu
  game: Permainan
  arrows: Berpindah antarkartu
  enter: Mainkan kartu
  space: Angkat atau taruh kartu
  escape: Kembalikan kartu
  columns: Mainkan dari kolom, atau taruh di sana
  cells: Mainkan dari sel, atau taruh di sana
  toCell: Pindahkan kartu ke sel
  needed: Tampilkan kartu yang diperlukan fondasi
  cover: Samarkan atau tampilkan semua tab baru
  list: Daftar tombol
  nameEnter: Enter
  nameSpace: Spasi
  nameEscape: Esc
  nameShift: Shift
  nameControl: Ctrl
  layout: Tombol angka bekerja menurut letaknya di keyboard, apa pun tata letaknya.

guide:
  dealTitle: Pembagian kartu
  dealText: Semua 52 kartu terbuka. Delapan kolom masing-masing berisi enam kartu, dan empat sisanya mengisi empat dari delapan sel. Tidak ada yang tersembunyi, jadi hampir setiap pembagian bisa dimenangkan dengan berpikir ke depan.
  goalTitle: Tujuan
  goalText: Susun keempat fondasi menurut jenisnya, dari As sampai Raja. Langkah ke fondasi tidak dihitung. Langkah lain dihitung satu, dan par adalah jumlah paling sedikit untuk memenangkan pembagian itu.
  buildTitle: Susun menurun, sejenis
  buildText: Kartu hanya bisa ditaruh di atas kartu sejenis yang satu angka lebih tinggi.
  cellTitle: Sel dan kolom kosong
  cellText: Satu sel memuat satu kartu apa saja. Kolom kosong hanya menerima Raja, atau urutan yang diawali Raja.
  runTitle: Memindahkan urutan
  runText: Urutan bisa pindah sekaligus jika panjangnya paling banyak jumlah sel kosong ditambah satu. Dengan dua sel kosong, tiga kartu bisa pindah. Kolom kosong tidak menambah apa-apa.
  freecellTitle: Jika Anda kenal FreeCell
  freecellText: Selnya delapan, bukan empat, tetapi separuhnya sudah terisi sejak awal. Kartu disusun sejenis, bukan berselang warna, dan hanya Raja yang mengisi kolom kosong.
  strategyTitle: Strategi
  strategyAces: Buka jalan ke kartu As. Mulailah dari kolom yang kartu rendahnya paling sedikit tertindih.
  strategyRuns: Susun urutan. Kartu yang ditaruh di atas jenisnya sendiri tidak perlu sel.
  strategyCells: Biarkan sel kosong. Sebelum mengisinya, pikirkan bagaimana kartu itu akan keluar.
  strategyColumns: Jangan mengejar kolom kosong. Tanpa Raja untuk dipindahkan, kolom itu tidak berguna.
