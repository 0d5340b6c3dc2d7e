// Often included from habit. A flood needs nothing from it.
