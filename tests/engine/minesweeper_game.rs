//! Whole games of Minesweeper.
