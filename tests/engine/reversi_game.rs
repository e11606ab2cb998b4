//! Whole games of Reversi, and puzzles.
