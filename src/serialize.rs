//! The `serde` feature, for the types that have rules to keep. Each is written in a form that the
//! crate already reads, and comes back through that reader, so none is rebuilt unchecked.

use crate::minesweeper::{self, solver::Position};
use crate::reversi;
use alloc::{string::String, vec::Vec};
use serde::de::Error as _;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

macro_rules! serialize_as {
    ($type:ty, $form:ty, $write:ident, $read:expr) => {
        impl Serialize for $type {
            fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                self.$write().serialize(serializer)
            }
        }

        impl<'de> Deserialize<'de> for $type {
            fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                $read(&<$form>::deserialize(deserializer)?).map_err(D::Error::custom)
            }
        }
    };
}

serialize_as!(minesweeper::Board, Vec<String>, to_rows, Self::from_rows);
serialize_as!(reversi::Board, Vec<String>, to_rows, Self::from_rows);
serialize_as!(minesweeper::Game, String, save, str::parse);
serialize_as!(reversi::Game, String, save, str::parse);
serialize_as!(Position, String, to_text, str::parse);
