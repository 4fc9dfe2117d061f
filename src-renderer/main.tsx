import './styles/base.css';
import { QueryClientProvider } from '@tanstack/react-query';
import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { cache, refresh } from './api/cache.ts';
import { App } from './shell/app.tsx';
import { installPalette } from './styles/palette.ts';

installPalette();
window.prosodia.on('changed', () => void refresh());

createRoot(document.getElementById('root') as HTMLElement).render(
  <StrictMode>
    <QueryClientProvider client={cache}>
      <App />
    </QueryClientProvider>
  </StrictMode>,
);
