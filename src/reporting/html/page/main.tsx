import { render } from 'preact';
import type { PageData } from '../page-types.ts';
import { Page } from './page.tsx';

const pageData: PageData = JSON.parse(document.getElementById('data')?.textContent ?? '');
render(<Page data={pageData} />, document.getElementById('report') as HTMLElement);
