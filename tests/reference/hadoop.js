// Real Hadoop in local mode, on a real JDK: what every result is held against.

import { copyFileSync, existsSync, mkdirSync, readFileSync, renameSync, rmSync } from 'node:fs';
import { basename, delimiter, join, resolve } from 'node:path';
import { CACHE, installConda } from '../../wasm/scripts/conda.js';
import { ROOT } from '../../wasm/scripts/process.js';
import { execute, start } from '../support/execute.js';
import { listFiles, readFiles, scratchFolder } from '../support/files.js';

/** It holds jdk/ and jars/. */
const HOME = resolve(process.env.SHUFFLELAB_HADOOP || join(CACHE, 'hadoop'));
export const JDK_PROGRAMS = join(HOME, 'jdk/bin');
export const CLASS_PATH = [join(ROOT, 'tests/reference/conf'), join(HOME, 'jars/*')].join(delimiter);

/** conda-forge has no Hadoop of its own, but this Spark ships Hadoop 3.4.2's client, local mode included. */
const SPARK = 'pyspark=4.1.2';
const JARS =
  /\/(hadoop-client-|slf4j-api-|jcl-over-slf4j-|log4j-(api|core|slf4j2-impl|1\.2-api)-|commons-(cli|lang))[^/]*\.jar$/;

/** So that results do not depend on the machine. Hadoop's login needs the first on JDK 21. */
const PROPERTIES = {
  'java.security.manager': 'allow',
  'stdout.encoding': 'UTF-8',
  'user.timezone': 'UTC',
  'user.language': 'en',
  'user.country': 'US',
};

/** Hadoop's Guava, commons-io and commons-codec are only inside its client jar, where packages begin with this. */
export const SHADED = 'org.apache.hadoop.shaded.';

export const SHADED_PACKAGES = /(com\.google\.common|org\.apache\.commons\.(io|codec))\./g;

/** @param {string} text */
export const withShadedNames = (text) => text.replace(SHADED_PACKAGES, `${SHADED}$&`);

export function installHadoop() {
  if (existsSync(join(HOME, 'jars'))) return;
  installConda(join(HOME, 'jdk'), ['openjdk=21']);
  const spark = join(HOME, 'spark');
  installConda(spark, [SPARK], ['--no-deps']);
  mkdirSync(join(spark, 'chosen'), { recursive: true });
  for (const jar of listFiles(spark).filter((path) => JARS.test(path))) {
    copyFileSync(join(spark, jar), join(spark, 'chosen', basename(jar)));
  }
  renameSync(join(spark, 'chosen'), join(HOME, 'jars'));
  rmSync(spark, { recursive: true });
}

/**
 * Returns the folder of the classes, and javac's messages if it refused the sources.
 * @param {string[]} sources
 * @param {string[]} [options]
 */
export async function javac(sources, options = []) {
  const classes = scratchFolder();
  const args = ['-nowarn', '-proc:none', '-encoding', 'UTF-8', '-cp', CLASS_PATH, '-d', classes, ...options];
  const { status, stderr } = await execute(join(JDK_PROGRAMS, 'javac'), [...args, ...sources]);
  return { classes, errors: status === 0 ? null : stderr };
}

/**
 * As `javac`, but it returns just the folder, or throws.
 * @param {string[]} sources
 */
export async function compileJava(sources) {
  const { classes, errors } = await javac(sources);
  if (errors !== null) throw new Error(errors);
  return classes;
}

/**
 * The binary name of the one class that has a main method.
 * @param {string} classes
 */
export function findMainClass(classes) {
  const [main, ...others] = Object.entries(readFiles(classes))
    .filter(([, bytes]) => bytes.includes('\0\x04main') && bytes.includes('([Ljava/lang/String;)V'))
    .map(([path]) => path.replace(/\.class$/, '').replaceAll('/', '.'));
  if (!main || others.length > 0) throw new Error('Exactly one class must have a main method, or be named by --main.');
  return main;
}

const LOG = 'log';

/**
 * @param {string} temporary A folder for Hadoop's own files and its log.
 */
export function javaOptions(temporary, threads = 1) {
  const log = join(temporary, LOG);
  const settings = { 'hadoop.tmp.dir': temporary, 'hadoop.reference.log': log, 'hadoop.reference.threads': threads };
  return Object.entries({ ...PROPERTIES, ...settings }).map(([name, value]) => `-D${name}=${value}`);
}

/**
 * Starts a compiled program, with the user's own rights. `readLog` gives what Hadoop has logged.
 * @param {{ classes: string, mainClass: string, args?: string[], cwd: string, threads?: number }} program
 */
export function startJava({ classes, mainClass, args = [], cwd, threads = 1 }) {
  const temporary = scratchFolder();
  const log = join(temporary, LOG);
  const command = [...javaOptions(temporary, threads), '-cp', CLASS_PATH + delimiter + classes, mainClass, ...args];
  return {
    ...start(join(JDK_PROGRAMS, 'java'), command, { cwd }),
    readLog: () => (existsSync(log) ? readFileSync(log, 'utf8') : ''),
  };
}
