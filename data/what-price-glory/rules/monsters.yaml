monsters: {}
