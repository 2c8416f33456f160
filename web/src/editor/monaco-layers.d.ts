// Monaco declares no types for its inner modules. The page loads some, and uses nothing that they export.
declare module 'monaco-editor/base/*';
declare module 'monaco-editor/editor/*';
