// Every text of the page, in both languages. Each feature keeps its part in its own messages.ts.

import app from '../app/messages.ts';
import board from '../board/messages.ts';
import compare from '../compare/messages.ts';
import details from '../details/messages.ts';
import editor from '../editor/messages.ts';
import embed from '../embed/messages.ts';
import findings from '../findings/messages.ts';
import lessons from '../lessons/messages.ts';
import offline from '../offline/messages.ts';
import pickers from '../pickers/messages.ts';
import run from '../run/messages.ts';
import share from '../share/messages.ts';
import workspace from '../workspace/messages.ts';

export const CATALOGUE = {
  ...app,
  ...board,
  ...compare,
  ...details,
  ...editor,
  ...embed,
  ...lessons,
  ...offline,
  ...findings,
  ...pickers,
  ...run,
  ...share,
  ...workspace,
};

export type MessageKey = keyof typeof CATALOGUE;
