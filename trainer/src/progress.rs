//! All that training needs in order to carry on, and its file: little-endian words of 64 bits.

use crate::model::{Example, Model};
use flipfield::Rng;
use flipfield::reversi::self_play::{View, shape::LENGTH};
use std::collections::VecDeque;
use std::path::Path;
use std::{array, fs, io};

pub struct Progress {
    /// The rounds that are done.
    pub round: usize,
    pub model: Model,
    /// Recent positions, oldest first.
    pub memory: VecDeque<Example>,
}

impl Progress {
    /// From the file, or from the start if there is none.
    pub fn resume(path: &Path, seed: u64) -> io::Result<Self> {
        if !path.exists() {
            let model = Model::new(&mut Rng::new(seed));
            return Ok(Self { round: 0, model, memory: VecDeque::new() });
        }
        let bytes = fs::read(path)?;
        let words: Vec<_> = bytes.as_chunks().0.iter().copied().map(u64::from_le_bytes).collect();
        let float = |&word: &u64| f32::from_bits(word as u32);
        let (model, memory) = words[1..].split_at(3 * LENGTH);
        let list = |nth| model[nth * LENGTH..][..LENGTH].iter().map(float).collect();
        let example = |[planes @ .., counts, lead]: &[u64; 6]| Example {
            view: View { planes: *planes, counts: counts.to_le_bytes() },
            lead: float(lead),
        };
        Ok(Self {
            round: words[0] as usize,
            model: Model(array::from_fn(list)),
            memory: memory.as_chunks().0.iter().map(example).collect(),
        })
    }

    pub fn save(&self, path: &Path) -> io::Result<()> {
        let word = |float: &f32| u64::from(float.to_bits());
        let model = self.model.0.iter().flatten().map(word);
        let memory = self.memory.iter().flat_map(|Example { view, lead }| {
            view.planes.into_iter().chain([u64::from_le_bytes(view.counts), word(lead)])
        });
        let words = [self.round as u64].into_iter().chain(model).chain(memory);
        // Renaming is all or nothing, so being stopped here loses no earlier save.
        let draft = path.with_extension("draft");
        fs::write(&draft, words.flat_map(u64::to_le_bytes).collect::<Vec<_>>())?;
        fs::rename(draft, path)
    }
}
