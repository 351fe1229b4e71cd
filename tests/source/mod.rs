//! The source keeps to the table on the architecture page.

mod systems;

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

/// With absolute paths.
struct Imports {
    used: Vec<Module>,
    /// What it only passes on, by `pub use`.
    exported: Vec<Module>,
}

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
            Item::Use(import) if !is_export(import) => self.add(Vec::new(), &import.tree),
            // The only modules with a body in their parent's file are tests.
            Item::Mod(_) | Item::Use(_) => {}
            Item::Fn(function) if function.attrs.iter().any(|it| it.path().is_ident("test")) => {}
            _ => syn::visit::visit_item(self, item),
        }
    }

    fn visit_path(&mut self, path: &syn::Path) {
        self.0.push(path.segments.iter().map(|segment| segment.ident.to_string()).collect());
        syn::visit::visit_path(self, path);
    }
}

fn is_export(import: &syn::ItemUse) -> bool {
    !matches!(import.vis, syn::Visibility::Inherited)
}

/// The crate's files, without those of tests.
fn modules() -> BTreeMap<Module, Imports> {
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
        let (mut used, mut exported) = (Paths::default(), Paths::default());
        used.visit_file(&syntax);
        for item in &syntax.items {
            match item {
                Item::Use(import) if is_export(import) => exported.add(Vec::new(), &import.tree),
                _ => {}
            }
        }
        let [used, exported] = [used, exported]
            .map(|paths| paths.0.iter().map(|path| absolute(&module, path)).collect());
        modules.insert(module, Imports { used, exported });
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
    for (module, imports) in modules.iter().filter(|(module, _)| !module.is_empty()) {
        for room in imports
            .used
            .iter()
            .chain(&imports.exported)
            .filter_map(|path| path.first())
            .filter(|&room| *room != module[0])
        {
            assert!(table[&module[0]].contains(room), "{} imports {room}", module.join("::"));
            imported.get_mut(&module[0]).unwrap().insert(room.clone());
        }
    }
    for (room, allowed) in &table {
        assert_eq!(&imported[room], allowed, "the table is out of date on {room}");
    }
}

/// The file in which the thing that `path` names is written.
fn home(modules: &BTreeMap<Module, Imports>, path: &[String]) -> Module {
    let length = (0..=path.len()).rfind(|&length| modules.contains_key(&path[..length])).unwrap();
    let passed_on =
        modules[&path[..length]].exported.iter().find(|export| export.last() == path.get(length));
    match passed_on {
        Some(export) if export != path => home(modules, export),
        _ => path[..length].to_vec(),
    }
}

#[test]
fn no_files_import_each_other_in_a_ring() {
    let modules = modules();
    let mut needs: BTreeMap<&Module, BTreeSet<Module>> = BTreeMap::new();
    for (module, imports) in &modules {
        // Naming a folder only to reach a file in it is no use of the folder's own code.
        let is_folder = |path: &&Module| {
            modules.keys().any(|other| other.len() > path.len() && other.starts_with(path))
        };
        let things = imports.used.iter().filter(|path| {
            !is_folder(path) && path.last().is_some_and(|last| last != "self")
                || path.starts_with(module)
        });
        needs.insert(
            module,
            things.map(|path| home(&modules, path)).filter(|home| home != module).collect(),
        );
    }
    // Peeling off the files that need no other, or that no other needs, leaves just the rings.
    loop {
        let left = needs.clone();
        needs.retain(|module, own| {
            own.iter().any(|other| left.contains_key(other))
                && left.values().any(|theirs| theirs.contains(*module))
        });
        if needs.len() == left.len() {
            break;
        }
    }
    let within = |own: &BTreeSet<Module>| {
        own.iter()
            .filter(|other| needs.contains_key(other))
            .map(|other| other.join("::"))
            .collect::<Vec<_>>()
    };
    let rings: Vec<String> = needs
        .iter()
        .map(|(module, own)| format!("{} → {}", module.join("::"), within(own).join(", ")))
        .collect();
    assert!(rings.is_empty(), "\n{}", rings.join("\n"));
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
