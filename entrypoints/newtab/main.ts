import '@/components/styles/base.css';
import { openNewTab } from '@/components/opening/open';

void openNewTab(document.getElementById('app') as HTMLElement);
