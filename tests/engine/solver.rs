//! Probabilities and hints.
