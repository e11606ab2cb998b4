//! `analyze` and `hint`.
