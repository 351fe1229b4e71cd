//! The source keeps to the table on the architecture page.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

use syn::visit::Visit;
use syn::{Item, UseTree};

use crate::support::{files_in, repository};

/// A module's path from the crate's root, such as `engine::mode::call`.
type Module = Vec<String>;

/// Each room, and the rooms that it may import.
fn table() -> BTreeMap<String, BTreeSet<String>> {
    let page = fs::read_to_string(repository().join("docs/architecture.md")).unwrap();
    let section = page.split("\n## ").find(|section| section.starts_with("Rooms")).unwrap();
    let quoted =
        |cell: &str| cell.split('`').skip(1).step_by(2).map(String::from).collect::<Vec<_>>();
    let rows = section
        .lines()
        .filter(|line| line.starts_with("| `"))
        .map(|line| line.split('|').collect::<Vec<_>>());
    rows.map(|cells| (quoted(cells[1]).remove(0), quoted(cells[3]).into_iter().collect())).collect()
}

/// Every path that a file's code names, outside its tests.
#[derive(Default)]
struct Paths(Vec<Vec<String>>);

impl Paths {
    fn add(&mut self, mut prefix: Vec<String>, tree: &UseTree) {
        match tree {
            UseTree::Path(path) => {
                prefix.push(path.ident.to_string());
                self.add(prefix, &path.tree);
            }
            UseTree::Group(group) => {
                group.items.iter().for_each(|item| self.add(prefix.clone(), item))
            }
            UseTree::Name(syn::UseName { ident })
            | UseTree::Rename(syn::UseRename { ident, .. }) => {
                self.0.push([prefix, vec![ident.to_string()]].concat());
            }
            UseTree::Glob(_) => self.0.push(prefix),
        }
    }
}

impl Visit<'_> for Paths {
    fn visit_item(&mut self, item: &Item) {
        match item {
            Item::Use(import) => self.add(Vec::new(), &import.tree),
            // The only modules with a body in their parent's file are tests.
            Item::Mod(_) => {}
            Item::Fn(function) if function.attrs.iter().any(|it| it.path().is_ident("test")) => {}
            _ => syn::visit::visit_item(self, item),
        }
    }

    fn visit_path(&mut self, path: &syn::Path) {
        self.0.push(path.segments.iter().map(|segment| segment.ident.to_string()).collect());
        syn::visit::visit_path(self, path);
    }
}

/// The crate's files without those of tests, each with the absolute paths that it names.
fn modules() -> BTreeMap<Module, Vec<Module>> {
    let (source, mut modules) = (repository().join("src"), BTreeMap::new());
    let mut pending: Vec<(Module, PathBuf)> = vec![(Vec::new(), source.join("main.rs"))];
    while let Some((module, file)) = pending.pop() {
        let syntax = syn::parse_file(&fs::read_to_string(&file).unwrap()).unwrap();
        for item in &syntax.items {
            let Item::Mod(child) = item else { continue };
            let is_for_tests = |it: &syn::Attribute| {
                it.meta.require_list().is_ok_and(|list| list.tokens.to_string() == "test")
            };
            let child_module = [&module[..], &[child.ident.to_string()]].concat();
            let path = source.join(child_module.join("/"));
            let file = [path.with_extension("rs"), path.join("mod.rs")]
                .into_iter()
                .find(|file| file.exists());
            pending.extend(
                file.filter(|_| !child.attrs.iter().any(is_for_tests))
                    .map(|file| (child_module, file)),
            );
        }
        let mut paths = Paths::default();
        paths.visit_file(&syntax);
        modules
            .insert(module.clone(), paths.0.iter().map(|path| absolute(&module, path)).collect());
    }
    modules
}

fn absolute(from: &Module, path: &[String]) -> Module {
    match path[0].as_str() {
        "crate" => path[1..].to_vec(),
        "super" => {
            absolute(&from[..from.len() - 1].to_vec(), &[&path[1..], &["self".to_owned()]].concat())
        }
        _ => [from, path].concat(),
    }
}

#[test]
fn no_room_imports_against_the_table() {
    let (table, modules) = (table(), modules());
    let folders = repository().join("src").read_dir().unwrap().map(|entry| entry.unwrap().path());
    let name = |folder: PathBuf| folder.file_name().unwrap().display().to_string();
    let rooms: BTreeSet<String> = folders.filter(|path| path.is_dir()).map(name).collect();
    assert_eq!(rooms, table.keys().cloned().collect());

    let mut imported: BTreeMap<String, BTreeSet<String>> =
        rooms.iter().map(|room| (room.clone(), BTreeSet::new())).collect();
    for (module, paths) in modules.iter().filter(|(module, _)| !module.is_empty()) {
        for room in paths.iter().filter_map(|path| path.first()).filter(|&room| *room != module[0])
        {
            assert!(table[&module[0]].contains(room), "{} imports {room}", module.join("::"));
            imported.get_mut(&module[0]).unwrap().insert(room.clone());
        }
    }
    assert_eq!(imported, table, "the table lists an import that no longer exists");
}

#[test]
fn unsafe_code_is_allowed_only_in_the_os_room() {
    let allows = |file: &PathBuf| {
        fs::read_to_string(file).is_ok_and(|text| text.contains("allow(unsafe_code)"))
    };
    let files: Vec<PathBuf> =
        files_in(repository().join("src")).into_iter().filter(allows).collect();
    assert_eq!(files, [repository().join(Path::new("src/os/mod.rs"))]);
}
