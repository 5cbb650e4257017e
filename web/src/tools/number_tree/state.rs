//! The reader's place in the tree.

use super::camera::{Camera, child, parent};
use crate::tools::tool::ToolState;
use crate::ui::Refusal;
use coppice_hackenbush::infinite::Forest;
use coppice_protocol::{Failure, FindPath, MAX_TURNS, PATH_PLACES, TreePath};
use coppice_surreal::{Ordinal, Signs};
use coppice_values::{Fault, Player};

/// A jump to a number whose path is too long to show stops this many steps past the whole numbers.
const FIRST_PLACES: u8 = 10;

/// A number whose path is too long to show.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct Goal {
    /// As it was typed.
    pub formula: String,
    /// As much of its path as is known.
    pub path: Signs,
}

#[derive(Debug)]
pub(super) struct Tree {
    pub node: Signs,
    pub camera: Camera,
    pub goal: Option<Goal>,
    text: String,
    /// Whether the path to `text` is awaited. A jump gives way to the reader's own steps.
    is_jumping: bool,
    last_good: Option<String>,
    failure: Option<Failure>,
}

impl Default for Tree {
    fn default() -> Self {
        let (node, text) = (Signs::default(), String::new());
        Self { camera: Camera::at(&node), node, goal: None, text, is_jumping: false, last_good: None, failure: None }
    }
}

/// The edge that a path takes from a node, if it passes through that node and goes on.
pub(super) fn edge_from(node: &Signs, path: &Signs) -> Option<Player> {
    path.split(&node.length()).filter(|(beginning, _)| beginning == node).map(|(_, edge)| edge)
}

impl Tree {
    pub fn request(&self) -> Option<FindPath> {
        self.is_jumping.then(|| FindPath { formula: self.text.clone() })
    }

    pub fn receive(&mut self, answer: Result<TreePath, Failure>) {
        self.is_jumping = false;
        self.failure = answer.and_then(|path| Ok(self.jump(&path)?)).err();
    }

    fn jump(&mut self, TreePath { stalk, is_whole }: &TreePath) -> Result<(), Fault> {
        let path = Forest::read(stalk)?.stalks().first().map(|stalk| stalk.signs.clone()).unwrap_or_default();
        if *is_whole {
            self.arrive(path)?;
            self.goal = None;
        } else {
            let steps = path.length().as_finite().unwrap_or(0).saturating_sub((PATH_PLACES - FIRST_PLACES).into());
            self.arrive(path.split(&steps.into()).map(|(beginning, _)| beginning).unwrap_or_default())?;
            self.goal = Some(Goal { formula: self.text.clone(), path });
        }
        Ok(())
    }

    fn arrive(&mut self, node: Signs) -> Result<(), Fault> {
        if node.runs() > MAX_TURNS {
            return Err(Fault::too_many("turns on the way to this number", MAX_TURNS));
        }
        self.last_good = Some(node.value()?.written().text);
        self.camera = Camera::at(&node);
        self.node = node;
        Ok(())
    }

    /// Goes to a node, and puts its value in the field. A goal is kept for as long as the node is on its path.
    pub fn walk_to(&mut self, node: Signs) {
        self.is_jumping = false;
        self.failure = self.arrive(node).err().map(Failure::from);
        self.text = self.position();
        self.goal.take_if(|goal| goal.path != self.node && edge_from(&self.node, &goal.path).is_none());
    }

    pub fn step(&mut self, edge: Player) {
        self.walk_to(child(&self.node, edge));
    }

    /// Repeats some steps ω times.
    pub fn step_for_ever(&mut self, pattern: &[Player]) {
        let (mut node, body) =
            (self.node.clone(), pattern.iter().fold(Signs::default(), |body, &edge| child(&body, edge)));
        match node.append_copies(&body, &Ordinal::omega()) {
            Ok(()) => self.walk_to(node),
            Err(fault) => self.failure = Some(fault.into()),
        }
    }

    /// A node born on a limit day has no parent, so the way up from it is to an early node on its path.
    pub fn above(&self) -> Option<Signs> {
        parent(&self.node).or_else(|| self.node.split(&self.node.length().approach(4))).map(|(above, _)| above)
    }

    pub fn step_up(&mut self) {
        if let Some(above) = self.above() {
            self.walk_to(above);
        }
    }

    pub fn edge_to_goal(&self) -> Option<Player> {
        edge_from(&self.node, &self.goal.as_ref()?.path)
    }

    pub fn step_to_goal(&mut self) {
        if let Some(edge) = self.edge_to_goal() {
            self.step(edge);
        }
    }

    pub fn zoom(&mut self, levels: f64) {
        self.is_jumping = false;
        self.camera = self.camera.clone().moved(0.0, levels);
    }

    pub fn drag(&mut self, pan: f64, zoom: f64) {
        self.camera = self.camera.clone().dragged(pan, zoom);
    }
}

impl ToolState for Tree {
    const ELEMENT: &'static str = "number-tree";
    const STILLS: &'static [(&'static str, &'static str)] = &[("tree", "the tree")];
    const EXAMPLE: &'static str = "0";
    type Saved = String;

    fn open(&mut self, formula: String) {
        self.text = formula;
        self.is_jumping = true;
        self.failure = None;
    }

    fn text(&self) -> &str {
        &self.text
    }

    fn position(&self) -> String {
        self.last_good.as_ref().unwrap_or(&self.text).clone()
    }

    fn attributes(&self) -> Vec<(String, String)> {
        vec![("position".into(), self.save())]
    }

    fn refusal(&self) -> Option<Refusal> {
        Some(Refusal::new(self.failure.clone()?, &self.text))
    }

    /// After a jump toward a number such as π, the node is only on the way to it.
    fn save(&self) -> String {
        self.goal
            .as_ref()
            .filter(|goal| goal.formula == self.text)
            .map_or_else(|| self.position(), |goal| goal.formula.clone())
    }

    fn restore(&mut self, formula: String) {
        self.open(formula);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use Player::{Left, Right};

    fn jumped(formula: &str, stalk: &str, is_whole: bool) -> Tree {
        let mut tree = Tree::default();
        tree.open(formula.into());
        tree.receive(Ok(TreePath { stalk: stalk.into(), is_whole }));
        assert_eq!(tree.refusal(), None);
        tree
    }

    #[test]
    fn the_field_follows_a_walk() {
        let mut tree = jumped("1 - 1", "", true);
        assert_eq!((tree.text(), tree.position().as_str()), ("1 - 1", "0"));
        tree.step_for_ever(&[Left]);
        tree.step(Right);
        assert_eq!(tree.text(), "w-1");
        tree.step_up();
        assert_eq!(tree.text(), "w");
    }

    #[test]
    fn a_step_cancels_a_jump() {
        let mut tree = Tree::default();
        tree.open("1/3".into());
        tree.step(Left);
        assert_eq!((tree.request(), tree.text()), (None, "1"));
    }

    #[test]
    fn a_long_path_is_followed_until_the_reader_leaves_it() {
        let mut tree = jumped("pi", "l^4rrrlrrlr^4l^6rlrlrlrlrlrlrlrlrlrlrlr", false);
        assert_eq!([tree.position(), tree.save()], ["3217/1024", "pi"]);
        tree.step_to_goal();
        tree.step_up();
        assert_eq!(tree.edge_to_goal(), Some(Right));
        tree.step(Left);
        assert_eq!(tree.goal, None);
    }
}
