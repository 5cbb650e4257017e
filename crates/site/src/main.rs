//! `coppice-site FOLDER`: completes the front page in that folder, and adds the other pages, the types of `api.js` and
//! the list of elements. It is run from the top of the checkout. `COPPICE_URL` may say where the site will be hosted.

mod article;
mod elements;
mod manual;
mod path;
mod previews;
mod widgets;

use coppice_games::Entry;
use coppice_games::catalogue::{GAMES, Variant};
use minijinja::{Environment, Value, context, path_loader};
use previews::Previews;
use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

type Outcome<T> = Result<T, Box<dyn std::error::Error + Send + Sync>>;

fn game_context(game: &'static Entry) -> Value {
    let (Entry { name, title, summary, example, .. }, variant) = (game, Variant::of(game));
    let source = variant.source().map(|(_, text)| text.trim().to_string());
    let parameter =
        game.parameter.as_ref().map(|parameter| context! { label => parameter.label, example => parameter.example });
    context! { name, title, rules => variant.rules_in_words(), summary, example, source, parameter, full_name => variant.name() }
}

/// The name, without its extension, and the text of each file of one kind in a folder.
fn read_folder(folder: &str, extension: &str) -> Outcome<Vec<(String, String)>> {
    let read =
        |path: PathBuf| Ok((path.file_stem().unwrap_or_default().display().to_string(), fs::read_to_string(path)?));
    let paths = fs::read_dir(folder)?.map(|entry| Ok(entry?.path())).collect::<Outcome<Vec<_>>>()?;
    paths.into_iter().filter(|path| path.extension().is_some_and(|own| own == extension)).map(read).collect()
}

fn article_context((name, markdown): &(String, String)) -> Outcome<(String, Value)> {
    let read = || -> Outcome<_> {
        let (title, summary) = (article::title(markdown)?, article::summary(markdown));
        Ok(context! { name, title, summary, body => article::to_html(markdown)? })
    };
    Ok((name.clone(), read().map_err(|error| format!("{name}.md: {error}"))?))
}

fn between<'a>(page: &'a str, start: &str, end: &str) -> Outcome<&'a str> {
    let inside = page.split_once(start).and_then(|(_, rest)| rest.split_once(end));
    Ok(inside.ok_or_else(|| format!("index.html needs {start} and then {end}"))?.0)
}

/// Every page, by name. A page in `web/pages` takes the place of the one that its game would get.
fn render_pages(front_page: String) -> Outcome<BTreeMap<String, String>> {
    let articles =
        read_folder("web/articles", "md")?.iter().map(article_context).collect::<Outcome<BTreeMap<_, _>>>()?;
    let mut templates = Environment::new();
    templates.set_loader(path_loader("web/templates"));
    templates.add_global("games", Value::from_iter(GAMES.iter().map(game_context)));
    // Every page has the front page's header, and all that follows its content. Under `trunk serve` that includes the
    // script that reloads it.
    templates.add_global("header", Value::from_safe_string(between(&front_page, "<body>", "<main>")?.into()));
    templates.add_global("footer", Value::from_safe_string(between(&front_page, "</main>", "</body>")?.into()));
    templates.add_global("articles", articles.clone());
    templates.add_global("chapters", path::chapters(&fs::read_to_string("web/path.md")?)?);
    let render = |template, context: Value| templates.get_template(template)?.render(context);
    let mut pages = BTreeMap::from([("index".into(), front_page)]);
    // Typed rules have the laboratory.
    for game in GAMES.iter().filter(|game| !game.takes_rules()) {
        pages.insert(game.name.into(), render("game.html", context! { game => game_context(game) })?);
    }
    for (name, source) in read_folder("web/pages", "html")? {
        let page = templates.render_named_str(&format!("{name}.html"), &source, ())?;
        pages.insert(name, page);
    }
    for (name, article) in articles {
        pages.insert(name, render("article.html", context! { article })?);
    }
    for (name, markdown) in read_folder("docs", "md")? {
        let title = article::title(&markdown).map_err(|error| format!("{name}.md: {error}"))?;
        let page = render("manual.html", context! { title, body => manual::to_html(&markdown) })?;
        pages.insert(manual::page_name(&name), page);
    }
    Ok(pages)
}

fn write_page(folder: &Path, name: &str, page: &str, previews: &Previews) -> Outcome<()> {
    let (page, pictures) = widgets::complete(name, page)?;
    // A page with no picture of its own borrows that of the front page.
    let preview = format!("previews/{}.png", if pictures.is_empty() { "index" } else { name });
    if let Some((_, svg)) = pictures.first() {
        fs::write(folder.join(&preview), previews.png(svg)?)?;
    }
    for (file, svg) in pictures {
        fs::write(folder.join(file), svg)?;
    }
    Ok(fs::write(folder.join(format!("{name}.html")), previews.describe(&page, &preview)?)?)
}

fn declarations() -> String {
    let name = |game: &Entry| match game.parameter {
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
    fs::create_dir_all(folder.join("previews"))?;
    let previews = Previews::new(&std::env::var("COPPICE_URL").unwrap_or_default());
    for (name, page) in render_pages(fs::read_to_string(folder.join("index.html"))?)? {
        write_page(folder, &name, &page, &previews).map_err(|error| format!("{name}.html: {error}"))?;
    }
    let elements = elements::Elements::new(&manual::rows(&fs::read_to_string("docs/attributes.md")?))?;
    fs::write(folder.join("custom-elements.json"), elements.manifest())?;
    fs::write(folder.join("elements.js"), elements::script())?;
    fs::write(folder.join("coppice.d.ts"), fs::read_to_string("web/js/coppice.d.ts")? + &elements::tag_types())?;
    fs::write(folder.join("jsx.d.ts"), elements.jsx_types())?;
    Ok(fs::write(folder.join("answers.d.ts"), declarations())?)
}
