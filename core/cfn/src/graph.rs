//! A depth-first search that needs no call stack, so that a chain may be of any length.

use std::collections::HashSet;
use std::hash::Hash;

use crate::collecting::Collected;
use crate::sorting::SharedSort;

/// Nodes are positions. Each edge has a label, by which a cycle is explained.
pub struct Graph {
    /// The edges of node `n` are `edges[starts[n]..starts[n + 1]]`.
    starts: Vec<usize>,
    edges: Vec<Edge>,
}

#[derive(Clone, Copy)]
pub struct Edge {
    pub from: usize,
    pub to: usize,
    pub label: usize,
}

#[derive(Default)]
pub struct Search {
    /// The nodes that were reached, each after all that it leads to.
    pub order: Vec<usize>,
    /// Cycles that share no node, as the labels of their edges.
    pub cycles: Vec<Vec<usize>>,
}

#[derive(Clone, Copy)]
enum State {
    Unseen,
    AtDepth(usize),
    Done,
}

impl Graph {
    /// The graph of `0..nodes`, in which each leads to what `successors` gives for it.
    pub fn from_fn<I: IntoIterator<Item = usize>>(
        nodes: usize,
        mut successors: impl FnMut(usize) -> I,
    ) -> Self {
        let mut edges = Vec::new();
        for from in 0..nodes {
            for to in successors(from) {
                edges.push(Edge { from, to, label: 0 });
            }
        }
        Self::new(nodes, edges)
    }

    /// Every node, each after all that it leads to, but for the edge that closes a cycle.
    pub fn dependencies_first(&self) -> Vec<usize> {
        self.search(0..self.starts.len() - 1).order
    }

    pub fn new(nodes: usize, mut edges: Vec<Edge>) -> Self {
        edges.order_by_key(|edge| edge.from);
        let mut starts = vec![0; nodes + 1];
        edges.iter().for_each(|edge| starts[edge.from + 1] += 1);
        (0..nodes).for_each(|node| starts[node + 1] += starts[node]);
        Self { starts, edges }
    }

    pub fn edges_of(&self, node: usize) -> &[Edge] {
        &self.edges[self.starts[node]..self.starts[node + 1]]
    }

    /// Goes depth first from each root. An edge to a node that is still on the way down closes a cycle, which is
    /// then that part of the way. Only cycles that share no node are kept, so that the output stays linear.
    pub fn search(&self, roots: impl IntoIterator<Item = usize>) -> Search {
        let mut search = Search::default();
        let mut states = vec![State::Unseen; self.starts.len() - 1];
        // Each node on the way, with the number of its edges that were followed.
        let mut way: Vec<(usize, usize)> = Vec::new();
        // The way holds no node of a reported cycle from this depth on.
        let mut clean_from = 0;
        for root in roots {
            if matches!(states[root], State::Unseen) {
                states[root] = State::AtDepth(0);
                way.push((root, 0));
            }
            while let Some((node, followed)) = way.last_mut() {
                let Some(edge) = self.edges_of(*node).get(*followed) else {
                    states[*node] = State::Done;
                    search.order.push(*node);
                    way.pop();
                    clean_from = clean_from.min(way.len());
                    continue;
                };
                *followed += 1;
                match states[edge.to] {
                    State::Unseen => {
                        states[edge.to] = State::AtDepth(way.len());
                        way.push((edge.to, 0));
                    }
                    State::AtDepth(depth) if depth >= clean_from => {
                        let labels = way[depth..]
                            .iter()
                            .map(|&(node, followed)| self.edges_of(node)[followed - 1].label);
                        search.cycles.push(labels.collected());
                        clean_from = way.len();
                    }
                    State::AtDepth(_) | State::Done => {}
                }
            }
        }
        search
    }
}

/// All that `start` leads to, for a graph that is too changeable or too large to build whole.
pub fn reachable<N: Copy + Eq + Hash, I: IntoIterator<Item = N>>(
    start: N,
    successors: impl Fn(N) -> I,
) -> HashSet<N> {
    let mut reached = HashSet::new();
    let mut open = vec![start];
    while let Some(next) = open.pop() {
        for node in successors(next) {
            if reached.insert(node) {
                open.push(node);
            }
        }
    }
    reached
}
