//! A recorded search as a picture: the two-ply table, and under it the tree.
//!
//! Every word in it is a number, a move's name or our own, so nothing needs escaping.

use std::io::{self, Write};

use kinrow::Side;
use kinrow::search::Node;

use super::{Tree, cutoff_cause, value_label, window_label};

const MARGIN: usize = 20;
const LINE: usize = 22;
const LEVEL: usize = 86;
const NODE_HEIGHT: usize = 26;
/// A generous width of one character, at the size used for values.
const CHARACTER: usize = 8;
const LEGEND: &str = "Square: First maximises. Round: Second minimises. Thick: the best line. Dashed: cut off. [alpha, beta] on arrival.";
const STYLE: &str = "text{font:13px sans-serif;fill:#1c2330;text-anchor:middle}\
    .note{text-anchor:start}.bold{font-weight:bold}\
    .small{font-size:11px;fill:#4a5568;paint-order:stroke;stroke:#fff;stroke-width:4px}\
    line{stroke:#8792a2}line.best{stroke:#1a7f37;stroke-width:3}\
    rect.max{fill:#dbeafe;stroke:#2563eb}rect.min{fill:#ffedd5;stroke:#c2410c}\
    line.cut,rect.cut{stroke:#b91c1c;stroke-dasharray:4 3;fill:#fff}text.cut{fill:#b91c1c}";

/// A picture of more leaves than this would be wider than viewers can show.
const MAX_SLOTS: usize = 10_000;

pub fn check_size<M>(root: &Node<M>) -> anyhow::Result<()> {
    let slots = slots(root);
    anyhow::ensure!(
        slots <= MAX_SLOTS,
        "the picture would be {slots} leaves wide, past the limit of {MAX_SLOTS}; use text or --json"
    );
    Ok(())
}

pub fn write<M: Copy + Ord>(tree: &Tree<M>, out: &mut dyn Write) -> io::Result<()> {
    let root = &tree.recording.root;
    let table = tree.table();
    let notes: Vec<String> =
        [tree.summary(), LEGEND.to_owned()].into_iter().chain(tree.levels_note()).collect();
    let longest = |texts: &mut dyn Iterator<Item = &String>| {
        texts.map(|text| text.chars().count()).fold(0, usize::max)
    };
    let column = CHARACTER * longest(&mut table.iter().flat_map(|(row, _)| row)) + 10;
    let slot = slot_width(root);

    let table_top = MARGIN + LINE * (notes.len() + 1);
    let tree_top = table_top + LINE * (table.len() + 1);
    let width = 2 * MARGIN
        + (slots(root) * slot).max(table[0].0.len() * column).max(7 * longest(&mut notes.iter()));
    let height = tree_top + LEVEL * depth(root) + 2 * NODE_HEIGHT + MARGIN;
    writeln!(
        out,
        r#"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" viewBox="0 0 {width} {height}" role="img">"#
    )?;
    writeln!(out, "<title>{}</title><style>{STYLE}</style>", notes[0])?;
    writeln!(out, r##"<rect width="{width}" height="{height}" fill="#fff"/>"##)?;

    let mut canvas = Canvas { tree, out, slot };
    for (index, note) in notes.iter().enumerate() {
        canvas.text(
            [MARGIN, MARGIN + LINE * index + 12],
            if index == 0 { "note bold" } else { "note" },
            note,
        )?;
    }
    canvas.table(&table, table_top, column)?;
    canvas.subtree(
        root,
        [(width - slots(root) * slot) / 2, tree_top],
        tree.recording.answer.value.map(|_| &tree.recording.answer.line[..]),
    )?;
    writeln!(out, "</svg>")
}

/// The places side by side that a subtree takes. All the moves of a cut-off share one.
fn slots<M>(node: &Node<M>) -> usize {
    (node.children.iter().map(slots).sum::<usize>() + usize::from(node.cutoff.is_some())).max(1)
}

fn depth<M>(node: &Node<M>) -> usize {
    let under_cutoff = usize::from(node.cutoff.is_some());
    node.children.iter().map(|child| 1 + depth(child)).fold(under_cutoff, usize::max)
}

fn node_width(label: &str) -> usize {
    (CHARACTER * label.chars().count() + 12).max(NODE_HEIGHT)
}

/// Room for the widest label in the subtree.
fn slot_width<M>(node: &Node<M>) -> usize {
    let window = window_label(node).map_or(0, |window| 6 * window.chars().count());
    let own = node_width(&value_label(node)).max(window) + 8;
    node.children.iter().map(slot_width).fold(own, usize::max)
}

struct Canvas<'a, M> {
    tree: &'a Tree<'a, M>,
    out: &'a mut dyn Write,
    slot: usize,
}

impl<M: Copy + Ord> Canvas<'_, M> {
    fn table(&mut self, rows: &[(Vec<String>, bool)], top: usize, column: usize) -> io::Result<()> {
        for (index, (row, chosen)) in rows.iter().enumerate() {
            let (y, width) = (top + LINE * index, row.len() * column);
            let fill = if *chosen {
                "#d1f4dc"
            } else if index % 2 == 0 {
                "#eef1f5"
            } else {
                "#fff"
            };
            writeln!(
                self.out,
                r#"<rect x="{MARGIN}" y="{y}" width="{width}" height="{LINE}" fill="{fill}"/>"#
            )?;
            for (place, entry) in row.iter().enumerate().filter(|(_, entry)| !entry.is_empty()) {
                let is_heading = index == 0 || place == 0 || place + 1 == row.len();
                let class = if is_heading {
                    "bold"
                } else if entry == "cut" {
                    "cut"
                } else {
                    "value"
                };
                self.text([MARGIN + place * column + column / 2, y + 16], class, entry)?;
            }
        }
        Ok(())
    }

    /// `best_line` is the rest of the best line, if `node` is on it.
    fn subtree(
        &mut self,
        node: &Node<M>,
        [left, top]: [usize; 2],
        best_line: Option<&[M]>,
    ) -> io::Result<()> {
        let middle = left + slots(node) * self.slot / 2;
        let (foot, below) = ([middle, top + NODE_HEIGHT], top + LEVEL);
        let mut child_left = left;
        for child in &node.children {
            let width = slots(child) * self.slot;
            let on_line =
                best_line.and_then(<[M]>::split_first).filter(|&(&mv, _)| Some(mv) == child.mv);
            let label = child.mv.map(self.tree.name).unwrap_or_default();
            self.edge(
                foot,
                [child_left + width / 2, below],
                if on_line.is_some() { "best" } else { "tried" },
                &label,
            )?;
            self.subtree(child, [child_left, below], on_line.map(|(_, rest)| rest))?;
            child_left += width;
        }
        if let Some(cutoff) = &node.cutoff {
            let head = [child_left + self.slot / 2, below];
            let label = match self.tree.names(&cutoff.skipped) {
                names if names.len() <= 2 => names.join(", "),
                names => format!("{} moves", names.len()),
            };
            writeln!(self.out, "<g><title>{}</title>", cutoff_cause(node, cutoff))?;
            self.edge(foot, head, "cut", &label)?;
            self.shape(head, "cut", "cut")?;
            writeln!(self.out, "</g>")?;
        }
        self.shape(
            [middle, top],
            if node.to_move == Side::First { "max" } else { "min" },
            &value_label(node),
        )?;
        window_label(node)
            .map_or(Ok(()), |window| self.text([middle, foot[1] + 14], "small", &window))
    }

    fn edge(
        &mut self,
        [x1, y1]: [usize; 2],
        [x2, y2]: [usize; 2],
        class: &str,
        label: &str,
    ) -> io::Result<()> {
        writeln!(self.out, r#"<line class="{class}" x1="{x1}" y1="{y1}" x2="{x2}" y2="{y2}"/>"#)?;
        self.text([x2, y2 - 6], "small", label)
    }

    fn shape(&mut self, [middle, y]: [usize; 2], class: &str, label: &str) -> io::Result<()> {
        let width = node_width(label);
        let (x, radius) =
            (middle.saturating_sub(width / 2), if class == "min" { NODE_HEIGHT / 2 } else { 2 });
        writeln!(
            self.out,
            r#"<rect class="{class}" x="{x}" y="{y}" width="{width}" height="{NODE_HEIGHT}" rx="{radius}"/>"#
        )?;
        self.text([middle, y + 18], class, label)
    }

    fn text(&mut self, [x, y]: [usize; 2], class: &str, words: &str) -> io::Result<()> {
        writeln!(self.out, r#"<text class="{class}" x="{x}" y="{y}">{words}</text>"#)
    }
}
