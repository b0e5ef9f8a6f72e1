extension:
  name: Eight Off New Tab
  description: A game of Eight Off solitaire on every new tab, with a daily deal, hints that win, and streaks that follow you.
