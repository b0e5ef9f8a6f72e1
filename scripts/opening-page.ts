import type { Plugin } from 'vite';

const STYLE_SHEET = /<link rel="stylesheet"[^>]* href="\/([^"]+)">/g;
const MODULE = /<script type="module"[^>]*><\/script>|<link rel="modulepreload"[^>]*>/g;
const FIRST_FRAME = '<script src="/first-frame.js"';

/**
 * Leaves the new tab one request before its first frame. Its styles go inline, and its modules into a template that
 * `first-frame.js` opens when the time is right.
 */
export const leanOpeningPage = (): Plugin => ({
  name: 'lean-opening-page',
  apply: 'build',
  transformIndexHtml: {
    order: 'post',
    handler(html, { bundle = {} }) {
      if (!html.includes(FIRST_FRAME)) return html;
      const styles = [...html.matchAll(STYLE_SHEET)].map(([, path]) => {
        const sheet = bundle[path];
        if (sheet?.type !== 'asset') throw new Error(`${path} is not in the bundle`);
        // The disabled link fetches nothing, and tells Vite's loader that the sheet is already there.
        return `<style>${String(sheet.source).trim()}</style><link rel="stylesheet" href="/${path}" disabled>`;
      });
      const template = `<template id="modules">${html.match(MODULE)?.join('')}</template>`;
      return html
        .replace(STYLE_SHEET, '')
        .replace(MODULE, '')
        .replace(FIRST_FRAME, (script) => styles.join('') + template + script);
    },
  },
});
