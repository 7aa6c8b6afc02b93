// One word means one thing, so that a reader who has learnt a type's name knows it everywhere.
import assert from 'node:assert/strict';
import ts from 'typescript';
import { sources } from '../support/catalogue.mjs';

const isType = (node) =>
  ts.isInterfaceDeclaration(node) || ts.isTypeAliasDeclaration(node) || ts.isClassDeclaration(node);

// The library's declarations must stand alone, so they repeat the types that they publish.
const isPublic = ({ fileName }) => fileName === 'api/types.ts';

describe('the source', () => {
  it('declares each type name once', () => {
    const declarations = sources
      .filter((source) => !isPublic(source))
      .flatMap((source) => source.statements.filter(isType).map(({ name }) => [name.text, source.fileName]));
    assert.ok(declarations.length > 100);
    const firstFile = new Map(declarations.toReversed());
    const repeated = declarations.filter(([name, file]) => firstFile.get(name) !== file);
    assert.deepEqual(repeated, []);
  });
});
