mod links;
mod pages;
mod search;
