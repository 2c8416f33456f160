/** What the engine says, in its English and in Chinese. Java's and Hadoop's own exceptions stay as they are. */
export const ENGINE_MESSAGES: readonly (readonly [english: string, chinese: string])[] = [];
