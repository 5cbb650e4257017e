//! `coppice-site FOLDER`: writes the site's pages, and the types of `api.js` and of the elements, into that folder.
//! It is run from the top of the checkout.

mod article;
mod elements;
mod manual;
mod widgets;

use coppice_games::catalogue::{GAMES, Game, Variant};
use minijinja::{Environment, Value, context, path_loader};
use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

type Outcome<T> = Result<T, Box<dyn std::error::Error + Send + Sync>>;

fn game_context(game: &'static Game) -> Value {
    let (Game { name, title, rules, summary, example, .. }, variant) = (game, Variant::of(game));
    let source = variant.count_game().ok().map(|game| game.rules().text().trim().to_string());
    let parameter =
        game.parameter.as_ref().map(|parameter| context! { label => parameter.label, example => parameter.example });
    context! { name, title, rules, summary, example, source, parameter, full_name => variant.name() }
}

/// The name, without its extension, and the text of each file of one kind in a folder.
fn read_folder(folder: &str, extension: &str) -> Outcome<Vec<(String, String)>> {
    let read =
        |path: PathBuf| Ok((path.file_stem().unwrap_or_default().display().to_string(), fs::read_to_string(path)?));
    let paths = fs::read_dir(folder)?.map(|entry| Ok(entry?.path())).collect::<Outcome<Vec<_>>>()?;
    paths.into_iter().filter(|path| path.extension().is_some_and(|own| own == extension)).map(read).collect()
}

/// Every page, by name. A page in `web/pages` takes the place of the one that its game would get.
fn render_pages() -> Outcome<BTreeMap<String, String>> {
    let mut templates = Environment::new();
    templates.set_loader(path_loader("web/templates"));
    templates.add_global("games", Value::from_iter(GAMES.iter().map(game_context)));
    let mut pages = BTreeMap::new();
    // Hackenbush has the front page, and typed rules have the laboratory.
    for game in GAMES.iter().filter(|game| game.name != "hackenbush" && !game.takes_rules()) {
        pages.insert(
            game.name.into(),
            templates.get_template("game.html")?.render(context! { game => game_context(game) })?,
        );
    }
    for (name, source) in read_folder("web/pages", "html")? {
        let page = templates.render_named_str(&format!("{name}.html"), &source, ())?;
        pages.insert(name, page);
    }
    for (name, markdown) in read_folder("web/articles", "md")? {
        let article::Article { title, body } =
            article::read(&markdown).map_err(|error| format!("{name}.md: {error}"))?;
        pages.insert(name, templates.get_template("article.html")?.render(context! { title, body })?);
    }
    for (name, markdown) in read_folder("docs", "md")? {
        let article::Article { title, body } =
            manual::read(&markdown).map_err(|error| format!("{name}.md: {error}"))?;
        pages
            .insert(manual::page_name(&name), templates.get_template("manual.html")?.render(context! { title, body })?);
    }
    Ok(pages)
}

fn declarations() -> String {
    let name = |game: &Game| match game.parameter {
        Some(_) => format!("`{}/${{string}}`", game.name),
        None => format!("\"{}\"", game.name),
    };
    let games: Vec<_> = GAMES.iter().map(name).collect();
    format!("export type Game = {};\n\n{}\n", games.join(" | "), coppice_protocol::DECLARATIONS.join("\n\n"))
}

fn main() -> Outcome<()> {
    let folder = std::env::args_os().nth(1).ok_or("usage: coppice-site FOLDER")?;
    let folder = Path::new(&folder);
    fs::create_dir_all(folder.join("figures"))?;
    for (name, page) in render_pages()? {
        let (page, pictures) = widgets::complete(&name, &page).map_err(|error| format!("{name}.html: {error}"))?;
        for (file, text) in pictures.into_iter().chain([(format!("{name}.html"), page)]) {
            fs::write(folder.join(file), text)?;
        }
    }
    let elements = elements::Elements::new(&manual::rows(&fs::read_to_string("docs/attributes.md")?))?;
    fs::write(folder.join("custom-elements.json"), elements.manifest())?;
    fs::write(folder.join("jsx.d.ts"), elements.jsx_types())?;
    Ok(fs::write(folder.join("answers.d.ts"), declarations())?)
}
