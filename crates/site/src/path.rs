//! The learning path, from `web/path.md`.
//!
//! `# Title` starts a chapter, and `## Title {#id}` a level. A level has three parts with `---` between them: its task,
//! its board, and the lesson that is shown once it is passed. Readers' progress is stored by `id`, so an id never changes.

use crate::Outcome;
use crate::article::to_html;
use minijinja::{Value, context};

fn level(markdown: &str) -> Outcome<Value> {
    let (heading, rest) = markdown.split_once('\n').unwrap_or((markdown, ""));
    let (title, id) =
        heading.trim_end_matches('}').split_once(" {#").ok_or_else(|| format!("“{heading}” has no id"))?;
    let [task, board, lesson] = Vec::from_iter(rest.split("\n---\n"))[..] else {
        return Err(format!("“{title}” needs a task, a board and a lesson").into());
    };
    Ok(context! { id, title, task => to_html(task)?, board => board.trim(), lesson => to_html(lesson)? })
}

fn chapter(markdown: &str) -> Outcome<Value> {
    let mut parts = markdown.split("\n## ");
    let title = parts.next().map(str::trim);
    Ok(context! { title, levels => parts.map(level).collect::<Outcome<Vec<_>>>()? })
}

pub fn chapters(markdown: &str) -> Outcome<Value> {
    format!("\n{markdown}").split("\n# ").skip(1).map(chapter).collect()
}
