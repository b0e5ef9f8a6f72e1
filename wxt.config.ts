import { defineConfig } from 'wxt';

export default defineConfig({
  modules: ['@wxt-dev/module-vue', '@wxt-dev/i18n/module'],
  imports: false,
  manifestVersion: 3,
  manifest: ({ browser }) => ({
    name: '__MSG_extension_name__',
    description: '__MSG_extension_description__',
    default_locale: 'en',
    permissions: ['storage', 'alarms'],
    ...(browser === 'firefox' && {
      browser_specific_settings: {
        gecko: { id: '{6f0c7a52-8e0f-4f0b-9c58-3d1e8a0ff808}', data_collection_permissions: { required: ['none'] } },
      },
    }),
  }),
  vite: () => ({
    define: { __VUE_OPTIONS_API__: false },
    build: { modulePreload: { polyfill: false } },
  }),
});
