//! Every way to meet the clues, as one layered graph for each region.
//!
//! Listing layouts one by one would never end, but the rest of a region cares only about what the
//! active clues still need, and not about which cells held the mines so far. So a node stands for
//! those needs, a layer of nodes follows each group, and an edge is a number of mines on that group.
//! Each path from the first node to the last is then a way to meet every clue. `example.md` draws one.

use super::budget::{Budget, Outcome, Stop};
use super::knowledge::{Knowledge, State};
use super::order::{Needs, Order, Step};
use crate::memory;
use crate::minesweeper::neighbourhood::Place;
use alloc::vec::Vec;
use core::{mem, ops::Range};

/// These bound the memory that the graphs take.
const MAX_EDGES: usize = 1 << 21;
const MAX_LAYER: usize = 1 << 17;
/// Past this many edges and nodes, each layer looks for room to grow in first.
const LARGE_GRAPH: usize = 1 << 13;
const BYTES_PER_ITEM: usize = 48;
/// Steps of the budget for an edge, and for a group.
const EDGE_COST: usize = 16;
const GROUP_COST: usize = 80;

/// The fewest and the most mines on the paths from a node to the end of its region.
#[derive(Clone, Copy)]
pub(super) struct Node {
    pub fewest: u32,
    pub most: u32,
}

impl Node {
    const DEAD_END: Self = Self { fewest: u32::MAX, most: 0 };

    /// How many totals lie between the two; none at a dead end.
    #[inline(always)]
    pub fn width(self) -> usize {
        (self.most + 1).saturating_sub(self.fewest) as usize
    }
}

#[derive(Clone, Copy)]
pub(super) struct Edge {
    pub from: u32,
    pub to: u32,
    pub mines: u8,
}

pub(super) struct Group {
    pub cells: Range<usize>,
    pub edges: Range<usize>,
    /// The layer that the edges lead to.
    pub nodes: Range<usize>,
}

pub(super) struct Region {
    pub groups: Range<usize>,
    pub start: usize,
    pub end: usize,
}

/// The ranges in groups and regions index these lists.
pub(super) struct Frontier {
    pub regions: Vec<Region>,
    pub groups: Vec<Group>,
    pub cells: Vec<Place>,
    pub nodes: Vec<Node>,
    pub edges: Vec<Edge>,
    order: Order,
    /// The needs at each node of the last layer, and of the one being built.
    layer: Vec<Needs>,
    next_layer: Vec<Needs>,
    /// A hash table of nodes. An entry from an earlier layer counts as empty.
    table: Vec<u32>,
}

impl Frontier {
    /// An empty frontier for boards of this size.
    pub fn new(known: &Knowledge) -> Self {
        Self {
            regions: Vec::with_capacity(16),
            groups: Vec::with_capacity(64),
            cells: Vec::with_capacity(128),
            nodes: Vec::with_capacity(256),
            edges: Vec::with_capacity(256),
            order: Order::new(known),
            layer: Vec::with_capacity(32),
            next_layer: Vec::with_capacity(32),
            table: Vec::new(),
        }
    }

    /// Settles the obvious cells, and makes this the frontier of the rest.
    pub fn build(&mut self, known: &mut Knowledge, budget: &mut Budget) -> Outcome<()> {
        budget.spend(20 * known.clues.len())?;
        known.settle()?;
        self.connect(known, budget)
    }

    /// Makes this the frontier of all unknown cells that touch a clue.
    pub fn connect(&mut self, known: &Knowledge, budget: &mut Budget) -> Outcome<()> {
        self.regions.clear();
        self.groups.clear();
        self.cells.clear();
        self.nodes.clear();
        self.edges.clear();
        self.table.clear();
        self.order.restart(known);
        for &clue in &known.clues {
            if self.order.enter(clue) {
                self.add_region(known, budget)?;
            }
        }
        // Edges point forward, so going backward finishes each node before those that lead to it.
        for edge in self.edges.iter().rev() {
            let to = self.nodes[edge.to as usize];
            if to.width() != 0 {
                let from = &mut self.nodes[edge.from as usize];
                from.fewest = from.fewest.min(to.fewest + u32::from(edge.mines));
                from.most = from.most.max(to.most + u32::from(edge.mines));
            }
        }
        Ok(())
    }

    fn add_region(&mut self, known: &Knowledge, budget: &mut Budget) -> Outcome<()> {
        let first_group = self.groups.len();
        let start = self.nodes.len();
        self.nodes.push(Node::DEAD_END);
        self.layer.clear();
        self.layer.push(0);
        while let Some(step) = self.order.next(known)? {
            let cells = self.cells.len();
            let edges = self.edges.len();
            let nodes = self.nodes.len();
            self.cells.extend(known.places.around(step.clue, step.cells));
            self.add_layer(&step)?;
            budget.spend(GROUP_COST + EDGE_COST * (self.edges.len() - edges))?;
            if self.layer.is_empty() {
                return Err(known.clash(step.clue));
            }
            self.groups.push(Group {
                cells: cells..self.cells.len(),
                edges: edges..self.edges.len(),
                nodes: nodes..self.nodes.len(),
            });
        }
        // No clue is active now, so the last layer has one node.
        let end = self.nodes.len() - 1;
        self.nodes[end] = Node { fewest: 0, most: 0 };
        self.regions.push(Region { groups: first_group..self.groups.len(), start, end });
        Ok(())
    }

    /// Tries each number of mines on a group, from each node of the last layer. Paths that leave
    /// the same needs share a node, which is why the graph stays small where layouts are many.
    fn add_layer(&mut self, step: &Step) -> Outcome<()> {
        let first = self.nodes.len();
        let most_nodes = MAX_LAYER.min(self.layer.len() * usize::from(step.size + 1));
        let items = self.edges.len() + most_nodes;
        if items > LARGE_GRAPH && memory::check_room(BYTES_PER_ITEM * items).is_err() {
            return Err(Stop::TooComplex);
        }
        let mask = (2 * most_nodes).next_power_of_two() - 1;
        if self.table.len() <= mask {
            self.table.resize(mask + 1, 0);
        }
        self.next_layer.clear();
        for (from, &needs) in (first - self.layer.len()..).zip(&self.layer) {
            if self.edges.len() + 9 > MAX_EDGES || self.next_layer.len() + 9 > MAX_LAYER {
                return Err(Stop::TooComplex);
            }
            let mut needs = needs + step.added;
            let (fewest, most) = step.choices(needs);
            for mines in 0..most + 1 {
                if mines >= fewest {
                    let mut slot = hash(needs) & mask;
                    let to = loop {
                        match (self.table[slot] as usize).checked_sub(first) {
                            Some(index) if self.next_layer[index] == needs => break first + index,
                            Some(_) => slot = (slot + 1) & mask,
                            None => {
                                self.table[slot] = (first + self.next_layer.len()) as u32;
                                self.next_layer.push(needs);
                                break self.table[slot] as usize;
                            }
                        }
                    };
                    self.edges.push(Edge { from: from as u32, to: to as u32, mines });
                }
                needs = needs.wrapping_sub(step.per_mine);
            }
        }
        self.nodes.resize(first + self.next_layer.len(), Node::DEAD_END);
        mem::swap(&mut self.layer, &mut self.next_layer);
        Ok(())
    }

    /// The edges of a group that lie on a path through the region.
    #[inline(always)]
    pub fn live_edges(&self, group: &Group) -> impl Iterator<Item = &Edge> {
        let edges = self.edges[group.edges.clone()].iter();
        edges.filter(|edge| self.nodes[edge.to as usize].width() != 0)
    }

    /// The cells that the clues decide without the total of mines.
    pub fn forced(&self) -> Vec<(Place, State)> {
        let mut forced = Vec::new();
        for group in &self.groups {
            // Bit n is set if some layout has n mines on the group.
            let choices = self.live_edges(group).fold(0, |all, edge| all | 1u32 << edge.mines);
            if choices == 1 || choices == 1 << group.cells.len() {
                let state = if choices == 1 { State::Safe } else { State::Mine };
                forced.extend(self.cells[group.cells.clone()].iter().map(|&at| (at, state)));
            }
        }
        forced
    }
}

/// Multiplying by a large odd number carries every bit of the needs into the high ones.
#[inline(always)]
fn hash(needs: Needs) -> usize {
    const ODD: u64 = 0x9e37_79b9_7f4a_7c15;
    let folded = (needs as u64 ^ ((needs >> 64) as u64).wrapping_mul(ODD)).wrapping_mul(ODD);
    ((folded ^ folded >> 32).wrapping_mul(ODD) >> 40) as usize
}
