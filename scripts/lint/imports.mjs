// Two ESLint rules about imports. They are our own because the usual plug-ins pass over imports of types.
import fs from 'node:fs';
import path from 'node:path';
import ts from 'typescript';
import { root } from '../project.mjs';
import { LAYERS } from './layers.mjs';

const nameOf = (file) => path.relative(path.join(root, 'src'), file).replaceAll(path.sep, '/');
const isOurs = (specifier) => specifier.startsWith('.');
const fileOf = (specifier, importer) => `${path.resolve(path.dirname(importer), specifier)}.ts`;

/** A rule's listeners, which call `check` for each import and re-export. */
function onImports(check) {
  const listener = (node) => node.source?.type === 'Literal' && check(node, node.source.value);
  return {
    ImportDeclaration: listener,
    ImportExpression: listener,
    ExportNamedDeclaration: listener,
    ExportAllDeclaration: listener,
  };
}

/** The innermost layer that holds a file. */
function layerOf(file) {
  const folders = Object.keys(LAYERS).filter((folder) => nameOf(file).startsWith(`${folder}/`));
  return folders.sort((a, b) => b.length - a.length)[0];
}

function isAllowed(node, specifier, importer) {
  const own = layerOf(importer);
  const { imports, types = [], knows } = LAYERS[own];
  if (specifier === 'vscode') return knows === 'vscode';
  if (specifier.startsWith('node:')) return knows === 'node';
  if (!isOurs(specifier) || specifier.endsWith('/package.json')) return true;
  const other = layerOf(fileOf(specifier, importer));
  const isTypeOnly = (node.importKind ?? node.exportKind) === 'type';
  return other === own || imports.includes(other) || (isTypeOnly && types.includes(other));
}

const layers = {
  create(context) {
    const layer = layerOf(context.filename);
    if (!layer) {
      return { Program: (node) => context.report({ node, message: 'Name this folder in scripts/lint/layers.mjs.' }) };
    }
    return onImports((node, specifier) => {
      if (!isAllowed(node, specifier, context.filename))
        context.report({ node, message: `src/${layer} may not import this. See scripts/lint/layers.mjs.` });
    });
  },
};

const knownImports = new Map();

/** An editor keeps the linter running, so a file is read again once it has changed. */
function importsOf(file) {
  const changed = fs.statSync(file, { throwIfNoEntry: false })?.mtimeMs;
  if (changed === undefined) return [];
  if (knownImports.get(file)?.changed !== changed) {
    const specifiers = ts.preProcessFile(fs.readFileSync(file, 'utf8')).importedFiles.map(({ fileName }) => fileName);
    knownImports.set(file, { changed, files: specifiers.filter(isOurs).map((each) => fileOf(each, file)) });
  }
  return knownImports.get(file).files;
}

/** The shortest chain of imports from one file to another, if there is one. */
function chainOfImports(from, to) {
  const chains = new Map([[from, [from]]]);
  for (const [file, chain] of chains) {
    if (file === to) return chain;
    for (const next of importsOf(file)) if (!chains.has(next)) chains.set(next, [...chain, next]);
  }
  return undefined;
}

const noCircles = {
  create: (context) =>
    onImports((node, specifier) => {
      const circle = isOurs(specifier) && chainOfImports(fileOf(specifier, context.filename), context.filename);
      if (circle) context.report({ node, message: `This import leads back here: ${circle.map(nameOf).join(' → ')}` });
    }),
};

export default { rules: { layers, 'no-circles': noCircles } };
