//! What a player can work out from the open cells.
