//! Reads the source with a Rust parser, for tests of how it is arranged.

use std::collections::BTreeSet;
use std::path::Path;

use proc_macro2::{TokenStream, TokenTree};
use syn::visit::{self, Visit};
use syn::{Attribute, Expr, ExprField, Item, ItemImpl, ItemUse, Local, Macro, Member, Pat, Type, UseTree};

/// One file, without its comments and its tests.
#[derive(Default)]
pub struct Source {
    /// From `src`.
    pub file: String,
    /// The file's module, from the crate's root.
    pub module: Vec<String>,
    /// Every path that it imports or writes out, with `self` and `super` resolved.
    pub paths: BTreeSet<Vec<String>>,
    /// The types that it gives methods of their own.
    pub implements: BTreeSet<String>,
    pub fields_read: BTreeSet<String>,
    /// How many times it writes `let (a, b) = (x, y)`.
    pub joint_assignments: usize,
    pub text: String,
}

impl Source {
    pub fn parse(file: &str, text: &str) -> Source {
        let module = file.trim_end_matches(".rs").split('/').filter(|it| !["mod", "lib"].contains(it));
        let module = module.map(str::to_owned).collect();
        let mut source = Source { file: file.to_owned(), module, text: text.to_owned(), ..Source::default() };
        source.visit_file(&syn::parse_file(text).unwrap());
        source
    }

    /// The top-level module that it is in. The crate's root has none.
    pub fn part(&self) -> &str {
        self.module.first().map_or("", String::as_str)
    }

    pub fn parts_used(&self) -> BTreeSet<&str> {
        let own_paths = self.paths.iter().filter(|path| path[0] == "crate");
        own_paths
            .filter_map(|path| path.get(1).map(String::as_str))
            .filter(|part| *part != self.part())
            .collect()
    }

    /// Whether any path holds these segments in a row, as in `std::fs`.
    pub fn names(&self, name: &str) -> bool {
        let wanted: Vec<&str> = name.split("::").collect();
        self.paths.iter().any(|path| path.len() > 1 && path.windows(wanted.len()).any(|it| it == wanted))
    }

    fn add_path(&mut self, path: Vec<String>) {
        let ups = path.iter().take_while(|segment| *segment == "super").count();
        let skipped = ups + usize::from(path[0] == "self" && path.len() > 1);
        if skipped == 0 {
            self.paths.insert(path);
        } else {
            let base = &self.module[..self.module.len() - ups];
            self.paths.insert([&["crate".to_owned()], base, &path[skipped..]].concat());
        }
    }

    fn add_use(&mut self, prefix: &[String], tree: &UseTree) {
        let with = |name: &syn::Ident| [prefix, &[name.to_string()]].concat();
        match tree {
            UseTree::Path(path) => self.add_use(&with(&path.ident), &path.tree),
            UseTree::Name(name) => self.add_path(with(&name.ident)),
            UseTree::Rename(rename) => self.add_path(with(&rename.ident)),
            UseTree::Glob(_) => self.add_path(prefix.to_vec()),
            UseTree::Group(group) => group.items.iter().for_each(|item| self.add_use(prefix, item)),
        }
    }

    /// A macro's arguments are not parsed, so its paths are picked out of the tokens.
    fn add_tokens(&mut self, tokens: TokenStream) {
        let mut path = Vec::new();
        let mut colons = 0;
        for token in tokens.into_iter().map(Some).chain([None]) {
            if matches!(&token, Some(TokenTree::Punct(mark)) if mark.as_char() == ':') {
                colons += 1;
                continue;
            }
            if std::mem::take(&mut colons) != 2 && !path.is_empty() {
                self.add_path(std::mem::take(&mut path));
            }
            match token {
                Some(TokenTree::Ident(name)) => path.push(name.to_string()),
                Some(TokenTree::Group(group)) => self.add_tokens(group.stream()),
                _ => {}
            }
        }
    }
}

fn is_for_tests(attributes: &[Attribute]) -> bool {
    attributes
        .iter()
        .any(|it| it.path().is_ident("cfg") && it.parse_args::<syn::Ident>().is_ok_and(|it| it == "test"))
}

impl Visit<'_> for Source {
    fn visit_item(&mut self, item: &Item) {
        if !matches!(item, Item::Mod(module) if is_for_tests(&module.attrs)) {
            visit::visit_item(self, item);
        }
    }

    fn visit_item_use(&mut self, item: &ItemUse) {
        self.add_use(&[], &item.tree);
    }

    fn visit_item_impl(&mut self, item: &ItemImpl) {
        if let (None, Type::Path(own)) = (&item.trait_, item.self_ty.as_ref()) {
            self.implements.extend(own.path.segments.last().map(|it| it.ident.to_string()));
        }
        visit::visit_item_impl(self, item);
    }

    fn visit_visibility(&mut self, _: &syn::Visibility) {}

    fn visit_path(&mut self, path: &syn::Path) {
        self.add_path(path.segments.iter().map(|segment| segment.ident.to_string()).collect());
        visit::visit_path(self, path);
    }

    fn visit_expr(&mut self, expression: &Expr) {
        if let Expr::Field(ExprField { member: Member::Named(name), .. }) = expression {
            self.fields_read.insert(name.to_string());
        }
        visit::visit_expr(self, expression);
    }

    fn visit_local(&mut self, local: &Local) {
        let is_given_a_tuple = local
            .init
            .as_ref()
            .is_some_and(|init| matches!(*init.expr, Expr::Tuple(_)) && init.diverge.is_none());
        self.joint_assignments += usize::from(matches!(local.pat, Pat::Tuple(_)) && is_given_a_tuple);
        visit::visit_local(self, local);
    }

    fn visit_macro(&mut self, call: &Macro) {
        self.visit_path(&call.path);
        self.add_tokens(call.tokens.clone());
    }
}

/// Every file that goes into the binary.
pub fn all() -> Vec<Source> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let mut folders = vec![root.clone()];
    let mut sources = Vec::new();
    while let Some(folder) = folders.pop() {
        for path in folder.read_dir().unwrap().map(|entry| entry.unwrap().path()) {
            let file = path.strip_prefix(&root).unwrap().to_str().unwrap().replace('\\', "/");
            if path.is_dir() && file != "testing" {
                folders.push(path);
            } else if file.ends_with(".rs") && !file.contains("/tests") {
                sources.push(Source::parse(&file, &std::fs::read_to_string(&path).unwrap()));
            }
        }
    }
    sources
}
